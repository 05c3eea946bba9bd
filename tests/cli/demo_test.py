"""carom demo, and a film of it, run as a user runs them. The program is in $CAROM."""

import tempfile
import unittest
from pathlib import Path

from tables_test import carom


class Demo(unittest.TestCase):
    def test_every_nth_frame_of_a_step_is_saved(self):
        with tempfile.TemporaryDirectory() as folder:
            result = carom(f"demo --step 6 --frames 5 --every 2 --screenshot {folder}/film.svg")
            self.assertEqual(result.returncode, 0, result.stderr)
            frames = sorted(Path(folder).iterdir())
            self.assertEqual([f.name for f in frames], ["film-000002.svg", "film-000004.svg"])
            self.assertIn("A shot that tunnels", frames[0].read_text())
            self.assertNotEqual(frames[0].read_text(), frames[1].read_text())

    def test_bad_usage_names_its_cause(self):
        for words, cause in [("demo --step 9", "--step"), ("demo --broad sap", "--broad"),
                             ("demo --frames 4 --every 2", "--screenshot"),
                             ("demo --every 2 --screenshot a.png", "--frames")]:
            result = carom(words)
            self.assertEqual(result.returncode, 2)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
