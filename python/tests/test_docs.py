import os
import re

from .store import SOURCE, StoreTest


class Docs(StoreTest):
    def test_the_example_prints_what_the_page_shows(self):
        page = (SOURCE.parent / "docs/python.md").read_text(encoding="utf-8")
        code, output = re.search(r"```python\n(.*?)```\s*```text\n(.*?)```", page, re.S).groups()
        os.chdir(SOURCE.parent)
        self.set_environment(PYTHONPATH=str(SOURCE), PYTHONIOENCODING="utf-8")
        done = self.python("-c", code)
        self.assertEqual((done.stdout, done.stderr), (output, ""))
