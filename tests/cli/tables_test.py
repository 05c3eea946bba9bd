"""carom table, run as a user runs it. The program is in $CAROM."""

import json
import os
import subprocess
import unittest


def carom(words, text=None):
    command = [os.environ["CAROM"], *words.split()]
    return subprocess.run(command, input=text, capture_output=True, text=True, timeout=60)


class Tables(unittest.TestCase):
    def output(self, words, text=None):
        result = carom(words, text)
        self.assertEqual((result.returncode, result.stderr), (0, ""), words)
        return result.stdout

    def figures(self, words, text=None):
        return json.loads(self.output(words, text))

    def test_every_listed_solution_clears_its_table(self):
        tables = self.figures("table --list")
        self.assertGreaterEqual(len(tables), 24)
        usage = self.output("table --help")
        for table in tables:
            self.assertEqual(list(table), ["name", "title", "par", "solution"])
            self.assertIn(table["name"], usage)
            end = self.figures(f"table {table['name']} --strokes {table['solution']} --headless")
            self.assertEqual((end["cleared"], end["par"], end["stars"]), (True, table["par"], 3))

    def test_a_miss_is_a_result_and_not_a_failure(self):
        end = self.figures("table straight --strokes -90:0.2,270:0 --headless")
        self.assertEqual(list(end)[:5], ["cleared", "strokes", "par", "score", "hash"])
        self.assertEqual((end["cleared"], end["strokes"], end["left"]), (False, 2, 7))
        self.assertEqual(self.figures("table straight --headless")["strokes"], 0)

    def test_each_player_has_a_score(self):
        alone = self.figures("table bank --strokes 45:0.65 --headless")
        self.assertEqual((list(alone)[-1], alone["scores"]), ("scores", [alone["score"]]))
        match = self.figures("table bank --players 2 --strokes 0:0,45:0.65 --headless")
        self.assertEqual((match["scores"], match["stars"]), ([0, alone["score"] - 1000], 0))

    def test_the_autopilot_plays_for_everyone(self):
        names = [table["name"] for table in self.figures("table --list --players 2")]
        self.assertGreaterEqual(len(names), 6)
        line = f"table {names[0]} --players 2 --autopilot --headless"
        end = self.figures(line)
        self.assertTrue(end["cleared"] or end["strokes"] == 10)
        self.assertGreater(min(end["scores"]), 0)
        self.assertEqual(sum(end["scores"]), end["score"])
        self.assertEqual(self.figures(line + " --broad sap"), end)
        self.assertTrue(self.figures("table straight --autopilot --headless")["cleared"])

    def test_a_table_is_a_scene_and_its_dump_is_a_table(self):
        dump = self.output("sim bank --steps 0 --dump -").split("{")[0]
        strokes = "--strokes 45:0.65 --headless"
        self.assertEqual(
            self.figures(f"table - {strokes}", dump), self.figures(f"table bank {strokes}")
        )

    def test_bad_usage_and_input_name_the_cause(self):
        for words, cause in [
            ("table --headless", "no table given"),
            ("table --strokes 0:1", "no table given"),
            ("table --autopilot", "no table given"),
            ("table bank --players 3", "--players"),
            ("table bank --list", "--list plays nothing"),
            ("table bank --strokes 45 --headless", "--strokes: stroke 1: '45' is not a stroke"),
            ("table bank --strokes 45:80 --headless", "power"),
            ("table bank --headless --frames 1", "--headless draws nothing"),
            ("table bank --headless --ticks 1", "not an option of 'carom table'"),
            ("table nothing --headless", "the built-in tables are straight, bank"),
            ("table - --headless", "no cue ball"),
        ]:
            result = carom(words, "arena w=100 h=100\n")
            self.assertEqual((result.returncode, result.stdout), (2, ""), words)
            self.assertIn(cause, result.stderr)


if __name__ == "__main__":
    unittest.main()
