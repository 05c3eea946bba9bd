"""carom learn, run as a user runs it. The program is in $CAROM."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tables_test import carom

ROOT = Path(__file__).parents[2]


class Learn(unittest.TestCase):
    def test_the_list_names_what_opens(self):
        lessons = json.loads(carom("learn --list").stdout)
        self.assertEqual([each["name"] for each in lessons[:3]], ["tiles", "circles", "rectangles"])
        usage = carom("learn --help").stdout
        manual = (ROOT / "docs/lessons.md").read_text()
        for lesson in lessons:
            name, pages = lesson["name"], lesson["pages"]
            self.assertEqual(list(lesson), ["name", "title", "pages"])
            self.assertIn(name, usage)
            self.assertIn(f"`{name}`", manual)
            self.assertEqual(carom(f"learn {name} --page {pages} --frames 1").returncode, 0)
            for bad in ["99", "0", "1.5", "abc"]:
                self.assertIn(f"expected 1 to {pages}", carom(f"learn {name} --page {bad}").stderr)

    def test_mistakes_are_named(self):
        for words, cause in [("learn squares", "circles"), ("learn --page 2", "needs a lesson"),
                             ("learn tiles --page 0", "--page"), ("learn tiles --list", "--list"),
                             ("learn tiles circles", "unexpected"), ("lab --page 1", "--page")]:
            result = carom(words)
            self.assertEqual((result.returncode, result.stdout), (2, ""), words)
            self.assertIn(cause, result.stderr)

    def test_quoting_a_function_that_is_gone_stops_the_build(self):
        with tempfile.TemporaryDirectory() as folder:
            lesson = Path(folder, "mine.c")
            lesson.write_text('SOURCE("base/rect.h", "rect_gone")')
            command = [sys.executable, ROOT / "assets/lessons.py", Path(folder, "table.c"),
                       Path(folder, "table.d"), ROOT / "src", lesson]
            result = subprocess.run(command, capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("rect_gone(), which is not there", result.stderr)


if __name__ == "__main__":
    unittest.main()
