import json
from datetime import datetime
from pathlib import Path

from memory_discovery import MemoryDiscovery, MemoryEvent, MemqWarning

from .store import SOURCE, StoreTest

AWKWARD = r"""---
title: "tab\t line\n \e[31m \x7f\u009b \u202e \u2028 \"quoted\" back\\slash "
tags: [é, ｗｉｄｅ, "👩\u200d💻", "👍🏽", "❤️", 🇨🇳, "e\u0301", "\u1112\u1161\u11ab", ·…→]
numbers: [1.10, -0, 1e3, 2.5E-7, 1e999, 12345678901234567890123, 0.1, -3]
mixed: [true, null, [a], {b: c}, []]
Due-Date: 007
empty: {}
---
"""


class Formatting(StoreTest):
    def assert_as_memq_prints(self, discovery, select):
        for format_type in ("table", "json"):
            with self.subTest(select=select, format_type=format_type):
                flags = [f"--select={','.join(select or ())}", f"--format={format_type}"]
                got = discovery.format_events(discovery.events, select, format_type)
                self.assertEqual(got + "\n", self.memq(*flags, root=discovery.memory_root))

    def test_awkward_text_and_numbers(self):
        self.write({"20250101.md": AWKWARD})
        for select in (
            None,
            ["*"],
            ["id", "title", "date"],
            ["tags", "numbers", "mixed", "empty", "id"],
            ["release", "owner", "owner.team", "meta.release"],
            ["TITLE", "Owner.Size", "`due-date`", "meta.`owner`.team"],
        ):
            self.assert_as_memq_prints(self.discovery, select)

    def test_the_sample_store(self):
        self.assert_as_memq_prints(MemoryDiscovery(SOURCE.parent / "testdata/memory"), ["*"])

    def test_json_is_what_the_standard_library_writes(self):
        events = self.discovery.query(where="id != 'cache'")
        want = json.dumps([event.to_dict() for event in events], indent=2, ensure_ascii=False)
        self.assertEqual(self.discovery.format_events(events, "*", format_type="json"), want)

    def test_no_events(self):
        self.assertEqual(self.discovery.format_events([]), "(no events)")
        self.assertEqual(self.discovery.format_events([], format_type="json"), "[]")

    def test_any_events_in_any_order(self):
        own = MemoryEvent("own", "event", "day", datetime(2026, 1, 2), "2026/01/02", Path("x.md"))
        got = self.discovery.format_events(iter([own, self.discovery.events[0]]), select="id, date")
        self.assertEqual(
            got, "id     date\n-----  ----------\nown    2026-01-02\ncache  2025-11-03"
        )

    def test_a_misspelt_field_is_not_silently_blank(self):
        with self.assertWarnsRegex(MemqWarning, "titel"):
            self.discovery.format_events(self.discovery.events, select=["titel"])

    def test_what_only_memq_can_print_is_refused(self):
        for arguments in ({"select": ["body"]}, {"select": "count(*)"}, {"format_type": "xml"}):
            with self.assertRaises(ValueError):
                self.discovery.format_events(self.discovery.events, **arguments)
