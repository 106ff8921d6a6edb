"""A small memory root in a temporary folder, and the memq binary to compare against."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import warnings
from pathlib import Path
from unittest import mock

from memory_discovery import MemoryDiscovery

SOURCE = Path(__file__).resolve().parents[1]

EVENTS = {
    "2025/11/03/cache.md": """---
id: cache
type: decision
timestamp: 2025-11-03T10:40:00
tags: [architecture, design]
release: 1.10
owner: {team: 后端, size: 4}
---
# 价格缓存迁移到 Redis
""",
    "2025/11/11/backlog.md": """---
id: backlog
type: error
timestamp: 2025-11-11T00:07:00+08:00
tags: [queue]
related: [cache]
---
# The queue's backlog
""",
    "2025/11/14/tokens.md": """---
id: tokens
type: decision
timestamp: 2025-11-14T10:30:00.250
tags: [architecture, decision]
---
# Use <JWT> & refresh tokens
""",
    "2025/11/19/20251119-1500.md": "# 压测\n\n## 标签\n性能, testing\n",
}
ALL = ["cache", "backlog", "tokens", "20251119-1500"]


def ids(events):
    return [event.id for event in events]


class StoreTest(unittest.TestCase):
    """Runs in a project folder whose memory root is .ai-runtime/memory, five hours behind UTC."""

    def setUp(self):
        binary = shutil.which(os.environ.get("MEMQ_BIN", "memq"))
        self.assertIsNotNone(binary, "run `make test`, or set MEMQ_BIN")
        self.binary = str(Path(binary).absolute())

        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.project = Path(scratch.name, "my 项目")
        self.root = self.project / ".ai-runtime" / "memory"
        self.write(EVENTS)
        self.addCleanup(os.chdir, Path.cwd())
        os.chdir(self.project)

        tzset = getattr(time, "tzset", lambda: None)
        self.addCleanup(tzset)
        cache = str(Path(scratch.name, "cache"))
        self.set_environment(MEMQ_BIN=self.binary, MEMQ_CACHE_DIR=cache, MEMQ_ROOT="", TZ="EST")
        tzset()
        self.discovery = MemoryDiscovery(self.root)

    def run(self, result=None):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            return super().run(result)

    def set_environment(self, **variables):
        patch = mock.patch.dict(os.environ, variables)
        patch.start()
        self.addCleanup(patch.stop)

    def write(self, files, root=None):
        for name, text in files.items():
            path = (root or self.root) / "episodic" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")

    def memq(self, *flags, root=None):
        command = [self.binary, "query", f"--root={root or self.root}", *flags]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout

    def python(self, *arguments):
        return subprocess.run([sys.executable, *arguments], capture_output=True, encoding="utf-8")
