"""Builds plugins as a user would, and loads them: sound, wrong, broken, many, and changing."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import window_test

HERE = Path(__file__).resolve().parent
EXAMPLE = HERE.parents[1] / "docs/examples/plugin.c"
FLAWED = HERE / "flawed_plugin.c"
VERMILION = rb"[\x00-\x30][\x48-\x70][\xc0-\xff]"

# The first reaches the second in the third tick, which sends that into the third.
ROW = """arena w=800 h=600 edges=walls
circle id=7 x=50 y=300 r=10 vx=600
circle id=8 x=92 y=300 r=10
circle id=9 x=115 y=300 r=10
"""


def build(output, *defines, source=FLAWED):
    subprocess.run([*shlex.split(os.environ["CC"]), "-shared", "-fPIC", str(source),
                    f"-I{HERE.parents[1]}/src/include", *(f"-D{word}" for word in defines),
                    "-o", str(output)], check=True)


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.mine = self.folder / "mine.so"
        (self.folder / "row").write_text(ROW)
        (self.folder / "tmp").mkdir()

    def carom(self, line, status=0):
        result = subprocess.run([os.environ["CAROM"], *line.split()], cwd=self.folder, timeout=60,
                                env=dict(os.environ, TMPDIR=str(self.folder / "tmp")),
                                capture_output=True, errors="replace")
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])
        return result

    def picture(self, line):
        self.carom(f"{line} --screenshot shot.svg")
        return (self.folder / "shot.svg").read_text()

    def test_the_example_gives_the_same_hash_in_any_order(self):
        build(self.mine, source=EXAMPLE)
        for command in ["sim gas --steps 20", "play --headless --autopilot --ticks 60"]:
            lines = ["", "--plugin mine.so --broad mine", "--broad=MINE --plugin=./mine.so"]
            hashes = {json.loads(self.carom(f"{command} {line}").stdout)["hash"] for line in lines}
            self.assertEqual(len(hashes), 1)
        rows = json.loads(self.carom("compare fifty --steps 20 --json --plugin mine.so").stdout)
        self.assertEqual((rows[-1]["method"], rows[-1]["agrees"]), ("mine", True))

    def test_a_file_that_is_no_plugin_is_refused(self):
        build(self.mine)
        whole = self.mine.read_bytes()
        (self.folder / "half.so").write_bytes(whole[:len(whole) // 2])
        (self.folder / "empty.so").write_bytes(b"")
        build(self.folder / "other.so", "carom_method=another_name")
        build(self.folder / "needy.so", "abort=never_defined")
        for path, reason in {"absent.so": "No such file", "libm.so.6": "No such file",
                             "tmp": "directory", "row": "not a shared library",
                             "empty.so": "not a shared library", "half.so": "cut short",
                             "other.so": "does not export carom_method",
                             "needy.so": "never_defined"}.items():
            message = self.carom(f"sim row --plugin {path}", 2).stderr
            self.assertRegex(message, f"{path}: .*{reason}")

    def test_a_method_that_cannot_be_used_is_refused(self):
        for define, reason in {"FLAW=NO_PAIRS": "find_pairs", "FLAW=NO_QUERY": "no query",
                               "NAME=0": "name", 'NAME="a,b"': "one word", 'NAME=""': "one word",
                               'NAME="Grid"': "already a broad phase",
                               'NAME="boxes"': "means something else",
                               'NAME="freeze"': "means something else"}.items():
            build(self.mine, define)
            self.assertIn(reason, self.carom("sim row --plugin mine.so", 2).stderr)
        build(self.mine)
        self.assertIn("already", self.carom("sim row --plugin mine.so --plugin mine.so", 2).stderr)

    def test_a_class_of_forty(self):
        build(self.mine, 'NAME="pupil??"')
        for i in range(40):
            (self.folder / f"{i}.so").write_bytes(
                self.mine.read_bytes().replace(b"pupil??", b"pupil%02d" % i))
        line = "--broad pupil39 " + " ".join(f"--plugin {i}.so" for i in range(40))
        rows = json.loads(self.carom(f"compare row --steps 9 --json {line}").stdout)
        self.assertEqual([row["method"] for row in rows[-40:]], [f"pupil{i:02}" for i in range(40)])
        self.assertIn("pupil39", self.picture(f"lab fifty --overlay compare --frames 3 {line}"))
        self.assertIn("others.", self.carom(f"sim --help {line}").stdout)
        self.assertRegex(self.carom(f"sim row {line} --broad none", 2).stderr, r"or \d+ others")

    def test_a_wrong_pair_is_named_and_shown(self):
        for flaw, named, shown in [
            ("MISS", "in tick 3, mine missed the pair of bodies 7 and 8", "missed this pair"),
            ("EXTRA", "in tick 1, mine reported an extra pair, of bodies 7 and 8", "made up this"),
            ("SELF", "in tick 1, mine reported an extra pair, of bodies 7 and 7", "made up this"),
            ("TWICE", "in tick 3, mine reported the pair of bodies 7 and 8 twice", "reported this"),
            ("QUERY", "in tick 3, mine began with the same pairs as grid, but a move or a query "
                      "then missed the pair of bodies 8 and 9", "missed this pair in a query"),
        ]:
            build(self.mine, f"FLAW={flaw}")
            result = self.carom("compare row --steps 9 --plugin mine.so", 1)
            self.assertIn("DIFFERS", result.stdout)
            self.assertIn(named, result.stderr)
            self.assertIn(f"mine {shown}",
                          self.picture("lab row --plugin mine.so --broad mine --frames 20"))
        rows = json.loads(self.carom("compare row --steps 9 --json --plugin mine.so", 1).stdout)
        self.assertEqual([row["method"] for row in rows if not row["agrees"]], ["mine"])

    def test_a_sound_method_is_not_accused(self):
        build(self.mine)
        self.assertNotIn("this pair",
                         self.picture("lab fifty --plugin mine.so --broad mine --frames 60"))

    def test_a_game_under_a_plugin_is_practice_and_is_shown_its_misses(self):
        build(self.mine)
        self.assertNotIn("Practice", self.picture("play --plugin mine.so --frames 9"))
        self.assertIn("Practice", self.picture("play --plugin mine.so --broad mine --frames 9"))
        build(self.mine, "FLAW=EXTRA")
        self.assertIn("mine made up this pair",
                      self.picture("play --plugin mine.so --broad mine --frames 9"))

    def test_only_the_option_loads_code(self):
        (self.folder / "loud.c").write_text(
            '#include <stdio.h>\n'
            '__attribute__((constructor)) static void tell(void) { fputs("LOADED", stderr); }')
        build(self.mine, source=self.folder / "loud.c")
        self.assertIn("LOADED", self.carom("sim row --plugin mine.so", 2).stderr)
        for line in ["lab mine.so", "table mine.so", "lab row --broad ./mine.so"]:
            self.assertNotIn("LOADED", self.carom(f"{line} --frames 1", 2).stderr)
        for word in ["plugin=mine.so", "--plugin mine.so", "./mine.so"]:
            (self.folder / "sly").write_text(f'{ROW}caption title="t" text="t" setup="{word}"\n')
            messages = self.carom("lab sly --frames 1").stderr
            self.assertIn("is not known", messages)
            self.assertNotIn("LOADED", messages)

    def test_links_and_dropped_files_cannot_reach_the_loader(self):
        """They are read in the layers above `cli`, which may not include it."""
        source = HERE.parents[1] / "src"

        def users(name):
            return {path.relative_to(source).as_posix() for path in source.rglob("*.c")
                    if name in path.read_text()}

        self.assertEqual(users("library_load("), {"platform/sdl/library.c", "cli/plugins.c"})
        self.assertEqual(users("plugins_add("), {"cli/plugins.c", "cli/arguments.c"})


@unittest.skipUnless(shutil.which("Xvfb"), "this needs Xvfb")
class Reloading(unittest.TestCase):
    start, stop, setUp = window_test.Window.start, window_test.Window.stop, window_test.Window.setUp
    wait_for, count_pixels = window_test.Window.wait_for, window_test.Window.count_pixels

    def test_break_it_and_mend_it_while_the_lab_runs(self):
        mine, log = self.folder / "mine.so", self.folder / "log"
        (self.folder / "row").write_text(ROW.replace(" vx=600", ""))
        build(mine, "FLAW=EXTRA", "SIZE=8")
        with log.open("w") as errors:
            lab = self.start(os.environ["CAROM"], "lab", "row", "--plugin=mine.so", "--broad=mine",
                             cwd=self.folder, env=self.env, stderr=errors)

        def is_marked():
            return self.count_pixels(VERMILION) > 300

        self.wait_for(is_marked, "the wrong pair")
        mine.write_bytes(mine.read_bytes()[:5000])  # in place, as cp would
        self.wait_for(lambda: "cut short" in log.read_text(), "the complaint")
        mine.unlink()
        self.wait_for(lambda: "No such file" in log.read_text(), "the second complaint")
        self.assertIn("mine keeps its old code", log.read_text())
        self.assertTrue(is_marked())
        build(mine, "SIZE=200")
        self.wait_for(lambda: not is_marked(), "the mark to go")
        build(mine, "FLAW=EXTRA", "SIZE=16")
        self.wait_for(is_marked, "the mark to come back")
        self.assertIsNone(lab.poll())


if __name__ == "__main__":
    unittest.main()
