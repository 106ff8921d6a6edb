#!/usr/bin/env python3
"""Runs memq with the same arguments, on the memory root that holds this file.

It imports nothing from beside it, so that it can be copied alone.
"""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path


def _memory_root() -> Path | None:
    """Returns the root that this file stands for, or None to let memq find the store."""
    script = Path(__file__).absolute()
    for folder in (script.parent, script.resolve().parent):
        if (folder / "episodic").is_dir():
            return folder
    # Anywhere but in memq's own python/ folder, this is a root that has no events yet.
    if os.environ.get("MEMQ_ROOT") or script.parent.name == "python":
        return None
    return script.parent


def main(argv: list[str] | None = None) -> int:
    """Runs memq on this process's standard streams, and returns its exit status."""
    name = os.environ.get("MEMQ_BIN") or "memq"
    binary = shutil.which(name)
    if binary is None:
        print(f"cannot find {name!r}: put memq on PATH, or its path in MEMQ_BIN", file=sys.stderr)
        return 1
    command = [binary, *(sys.argv[1:] if argv is None else argv)]
    environment = dict(os.environ)
    if root := _memory_root():
        environment["MEMQ_ROOT"] = str(root)  # --root and --dir still come first
    try:
        if __name__ == "__main__" and sys.platform != "win32":
            # Become memq, so that signals reach it and nothing outlives a kill.
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)
            os.execve(binary, command, environment)
        return subprocess.call(command, env=environment)
    except OSError as error:
        print(f"cannot run {binary}: {error.strerror}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT


if __name__ == "__main__":
    sys.exit(main())
