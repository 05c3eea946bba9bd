"""The commands, run as a user runs them. The program is in $CAROM."""

import csv
import json
import os
import resource
import signal
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

CAROM = os.environ["CAROM"]
METHODS = ["grid", "brute", "sap", "quadtree", "tree", "cells"]

# They meet after 1 s, at x=200, and the first stops dead.
PAIR = """arena w=800 h=600 edges=walls
circle x=90 y=300 r=10 vx=100 mass=2
circle x=210 y=300 r=10 mass=2
"""


class Commands(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.env = dict(os.environ, XDG_DATA_HOME=str(self.folder / "data"))
        (self.folder / "pair.scene").write_text(PAIR)

    def run_carom(self, words, status, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        result = subprocess.run(
            [CAROM, *words.split()], cwd=self.folder, env=self.env, text=True, timeout=60, **options
        )
        self.assertEqual(result.returncode, status, f"carom {words}: {result.stderr}")
        return result

    def output(self, words, **options):
        result = self.run_carom(words, 0, **options)
        self.assertEqual(result.stderr, "")
        return result.stdout

    def figures(self, words, **options):
        return json.loads(self.output(words, **options))

    def refusal(self, words, status, **options):
        result = self.run_carom(words, status, **options)
        self.assertFalse(result.stdout)
        return result.stderr

    def start(self, words, **options):
        process = subprocess.Popen(
            [CAROM, *words.split()],
            cwd=self.folder,
            env=self.env,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            **options,
        )
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def wait_for_file(self, pattern):
        deadline = time.monotonic() + 20
        while not any(path.stat().st_size for path in self.folder.glob(pattern)):
            self.assertLess(time.monotonic(), deadline, f"no {pattern}")
            time.sleep(0.01)

    def test_every_command_has_help_and_a_version(self):
        for command, option in [
            ("", "carom compare SCENE"),
            ("play", "--autopilot"),
            ("lab", "--overlay"),
            ("sim", "--dump"),
            ("compare", "--csv"),
        ]:
            self.assertIn(option, self.output(f"{command} --help"))
            self.assertRegex(self.output(f"{command} --version"), r"^carom \d+\.\d+\.\d+\n$")

    def test_bad_usage_exits_with_2_and_names_the_fault(self):
        for words, fault in [
            ("fly", "fly"),
            ("sim", "no scene"),
            ("sim nowhere", "nowhere: no such file"),
            ("sim fifty gas", "unexpected argument 'gas'"),
            ("sim fifty --fast", "unknown option '--fast'"),
            ("sim fifty --steps", "needs a value"),
            ("sim fifty --steps -1", "--steps"),
            ("sim fifty --steps 1.5", "whole number"),
            ("sim fifty --hz 0", "1 to 1000"),
            ("sim fifty --hz=1001", "1 to 1000"),
            ("sim fifty --threads 0", "1 to 256"),
            ("lab fifty --threads all", "--threads"),
            ("sim fifty --broad octree", "quadtree"),
            ("sim fifty --autopilot", "not an option of 'carom sim'"),
            ("sim fifty --dump a --impacts ./a", "the same file"),
            ("sim fifty --crossings a --impacts ./a", "the same file"),
            ("sim fifty --crossings a --dump a", "the same file"),
            ("sim fifty --crossings - --impacts -", "the same file"),
            ("sim pair.scene --impacts a --crossings pair.scene", "destroy the scene"),
            ("sim pair.scene --impacts ./pair.scene", "destroy the scene"),
            ("lab pair.scene --frames 1 --screenshot pair.scene", "destroy the scene"),
            ("compare fifty --csv --json", "not both"),
            ("play --headless", "--ticks"),
            ("play --overlay boxes,nonsense --frames 1", "nonsense"),
            ("play --overlay nonsense --headless --ticks 1", "nonsense"),
            ("lab nowhere", "nowhere: no such file"),
        ]:
            self.assertIn(fault, self.refusal(words, 2))
        self.assertEqual((self.folder / "pair.scene").read_text(), PAIR)
        self.assertFalse(list(self.folder.glob("a*")))

    def test_both_spellings_of_an_option_mean_the_same(self):
        spaced = self.figures("sim fifty --steps 30 --hz 10")
        joined = self.figures("sim --steps=30 --hz=10 fifty")
        self.assertEqual((joined["steps"], joined["hash"]), (30, spaced["hash"]))
        self.assertNotEqual(joined["hash"], self.figures("sim fifty --steps=30")["hash"])

    def test_the_number_of_threads_changes_no_result(self):
        (self.folder / "large.scene").write_text(
            "arena w=4000 h=4000 edges=wrap\nswarm count=50000 r=3 r_max=6 speed=45 speed_max=135\n"
        )
        results = []
        for threads in ["", "--threads 1", "--threads 5"]:
            summary = self.figures(f"sim large.scene --steps 3 --impacts log {threads}")
            del summary["tick_ms"], summary["checks"]  # the work that it took
            results.append((summary, (self.folder / "log").read_text()))
        self.assertGreater(results[0][0]["impacts"], 1000)
        self.assertTrue(results[0] == results[1] == results[2])

    def test_the_summary_has_every_field(self):
        summary = self.figures("sim pair.scene --steps 90 --broad brute")
        self.assertRegex(summary.pop("hash"), "^[0-9a-f]{16}$")
        self.assertIn(summary.pop("pairs"), range(1, 5))
        tick = summary.pop("tick_ms")
        self.assertEqual(list(tick), ["mean", "p50", "p99", "max"])
        self.assertTrue(0 <= tick["p50"] <= tick["p99"] <= tick["max"])
        self.assertGreaterEqual(summary.pop("checks"), 90)
        self.assertEqual(summary.popitem(), ("crossings", 0))
        self.assertEqual(
            summary, dict(steps=90, bodies=2, impacts=1, jams=0, energy_start=1e4, energy_end=1e4)
        )

    def test_a_dump_loads_as_the_same_state(self):
        first = self.figures("sim rubble --steps 40 --dump end.scene")
        self.assertEqual(self.figures("sim end.scene --steps 0")["hash"], first["hash"])

    def test_impacts_are_written_as_csv(self):
        self.output("sim pair.scene --steps 90 --impacts hits.csv")
        heading, row = (self.folder / "hits.csv").read_text().splitlines()
        self.assertEqual(heading, "time,a,b,x,y,nx,ny,impulse")
        for value, wanted in zip(row.split(","), [1, 1, 2, 200, 300, 1, 0, 200]):
            self.assertAlmostEqual(float(value), wanted, places=6)

    def test_crossings_are_counted_and_written_as_csv(self):
        scene = (
            "arena w=800 h=600\ncircle x=100 y=300 r=10 vx=100\n"
            "box x=225 y=300 w=20 h=90 mass=fixed response=sensor\n"
        )
        summary = self.figures("sim - --steps 120 --crossings in.csv", input=scene)
        self.assertEqual((summary["crossings"], summary["impacts"]), (2, 0))
        heading, *rows = (self.folder / "in.csv").read_text().splitlines()
        self.assertEqual(heading, "time,sensor,body,event")
        self.assertEqual([row.split(",", 1)[1] for row in rows], ["2,1,enter", "2,1,leave"])
        for row, expected in zip(rows, [1.05, 1.45]):
            self.assertAlmostEqual(float(row.split(",")[0]), expected, places=6)

    def test_a_thin_shape_draws_a_warning_from_every_command(self):
        scene = PAIR + "box x=50 y=50 w=20 h=0.0001\n"
        for words in ["sim - --steps 1", "compare - --steps 1", "lab - --frames 1"]:
            warning = self.run_carom(words, 0, input=scene).stderr
            self.assertRegex(warning, "^<stdin>:4: warning: .* 0.0001 px thick.*\n$")

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_log_that_fails_keeps_the_other_from_replacing_its_file(self):
        (self.folder / "old.csv").write_text("old")
        self.refusal("sim gas --steps 1e9 --impacts /dev/full --crossings old.csv", 1)
        self.assertEqual((self.folder / "old.csv").read_text(), "old")

    def test_a_dash_writes_to_standard_output_before_the_summary(self):
        heading, row, summary = self.output("sim pair.scene --steps 90 --impacts -").splitlines()
        self.assertEqual((heading[:8], row.split(",")[1:3]), ("time,a,b", ["1", "2"]))
        self.assertEqual(json.loads(summary)["impacts"], 1)

    def test_a_descriptor_is_written_through_under_any_of_its_names(self):
        log = self.folder / "log"
        (self.folder / "link").symlink_to("/dev/stderr")
        for name, stream in [("/dev/stderr", "stderr"), ("/dev/fd/2", "stderr"), ("link", "stderr"),
                             ("/dev/fd/1", "stdout"), ("log", "stdout"), ("/dev/fd/{}", None)]:
            log.write_text("old\n")
            with self.subTest(name), log.open("a") as file:
                options = {stream: file} if stream else {"pass_fds": [file.fileno()]}
                words = f"sim pair.scene --steps 90 --impacts {name.format(file.fileno())}"
                self.run_carom(words, 0, **options)
                starts = [line[:4] for line in log.read_text().splitlines()]
                self.assertEqual(starts[:2], ["old", "time"])
                self.assertEqual(starts[3:], ['{"st'] if stream == "stdout" else [])

    def test_a_descriptor_that_was_not_given_for_writing_is_refused(self):
        self.assertIn("cannot write", self.refusal("sim fifty --impacts a --dump /dev/fd/3", 1))
        with (self.folder / "pair.scene").open() as scene:
            self.assertIn("cannot write", self.refusal("sim - --dump /dev/stdin", 1, stdin=scene))
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], [PAIR])

    def test_two_outputs_may_not_be_one_file_however_it_is_spelt(self):
        (self.folder / "link").symlink_to("new")
        for words in ["new --dump ./new", "link --dump new", "- --crossings /dev/fd/1"]:
            self.assertIn("same file", self.refusal(f"sim fifty --impacts {words}", 2))
        self.output(f"sim fifty --steps 1 --impacts {'n' * 254}a --dump {'n' * 254}b")

    def test_a_misspelt_setup_word_is_reported_and_the_scene_still_opens(self):
        scene = PAIR + "caption setup=quadtre\n"
        warning = self.run_carom("lab - --frames 1", 0, input=scene).stderr
        self.assertRegex(warning, "'quadtre' is not known.*quadtree")

    def test_a_scene_comes_from_standard_input(self):
        piped = self.figures("sim -", input=PAIR)
        self.assertEqual(piped["hash"], self.figures("sim pair.scene")["hash"])
        self.assertRegex(self.refusal("sim -", 2, input=PAIR + "blob\n"), "^<stdin>:4: ")

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk_is_an_error(self):
        for words in ["sim fifty --dump", "sim fifty --impacts", "--frames 1 --screenshot"]:
            self.assertIn("/dev/full: cannot write", self.refusal(f"{words} /dev/full", 1))
        with open("/dev/full", "w") as full:
            self.assertIn("standard output", self.refusal("sim fifty", 1, stdout=full))

    def test_a_dump_that_fails_leaves_the_old_file_and_no_other(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))

        self.refusal("sim fifty --dump pair.scene", 1, preexec_fn=limit)
        self.assertEqual([path.read_text() for path in self.folder.iterdir()], [PAIR])

    def test_a_closed_pipe_is_an_error(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        for words in ["--help", "sim fifty", "sim fifty --steps 1e9 --impacts /dev/stdout"]:
            self.assertIn("cannot write", self.refusal(words, 1, stdout=writing))

    @unittest.skipIf(b"__asan_init" in Path(CAROM).read_bytes(), "ASan needs the address space")
    def test_running_out_of_memory_is_an_error(self):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (150 << 20, 150 << 20))

        scene = "arena w=100000 h=100000 edges=walls\nswarm count=2000000 r=1\n"
        message = self.refusal("sim -", 1, input=scene, preexec_fn=limit)
        self.assertIn("out of memory", message)

    def test_compare_gives_the_same_figures_as_a_table_csv_and_json(self):
        wanted = self.figures("sim fifty --steps 20")["hash"]
        table = [line.split() for line in self.output("compare fifty --steps 20").splitlines()[1:]]
        rows = list(csv.DictReader(self.output("compare fifty --steps 20 --csv").splitlines()))
        objects = self.figures("compare fifty --steps 20 --json")
        self.assertEqual([(r[0], *r[-2:]) for r in table], [(m, wanted, "same") for m in METHODS])
        for results, true in [(rows, "true"), (objects, True)]:
            self.assertEqual(
                [(r["method"], r["hash"], r["agrees"]) for r in results],
                [(method, wanted, true) for method in METHODS],
            )
            self.assertEqual(float(results[1]["checks"]), 1225)
        self.assertEqual(table[1][3], "1,225")

    def test_compare_counts_what_a_tick_of_a_level_does(self):
        walls = [f"box x=500 y={100 + i / 10} w=900 h=400 mass=fixed" for i in range(2000, 4100)]
        ghosts = ["circle x=50 y=20 r=5 groups=1 ignores=1"] * 3
        peg = ["circle x=900 y=20 r=5 mass=fixed", "circle x=908 y=28 r=5"]
        scene = "\n".join(["arena w=1000 h=1000 version=2", *walls, *ghosts, *peg])
        for row in self.figures("compare - --steps 2 --json", input=scene):
            self.assertEqual((row["boxes"], row["pairs"], row["tick_pairs"]), (4, 1, 1))
            self.assertEqual(row["checks"], row["tick_checks"])
            self.assertLess(row["checks"], 100)
        self.assertRegex(self.output("compare - --steps 2", input=scene), "4 moving.* 2,101 fixed")

    def test_a_headless_game_follows_its_seed_under_any_broad_phase(self):
        words = "play --headless --autopilot --ticks 1200 --dust 100"
        game = self.figures(f"{words} --seed 3")
        fields = ["ticks", "score", "wave", "lives", "hash", "most_bodies", "won", "scores"]
        self.assertEqual(list(game), fields)
        self.assertIs(game["won"], False)
        self.assertEqual(game["ticks"], 1200)
        self.assertGreater(game["score"], 0)
        self.assertEqual(game, self.figures(f"{words} --seed 3 --broad tree"))
        self.assertNotEqual(game["hash"], self.figures(f"{words} --seed 4")["hash"])

    def test_the_autopilot_flies_two_ships_whose_scores_add_up(self):
        words = "play --headless --autopilot --ticks 1200 --dust 0"
        alone = self.figures(words)
        self.assertEqual(alone, self.figures(f"{words} --players 1"))
        self.assertEqual(alone["scores"], [alone["score"]])
        both = self.figures(f"{words} --players 2")
        self.assertEqual(len(both["scores"]), 2)
        self.assertEqual(sum(both["scores"]), both["score"])
        self.assertGreater(min(both["scores"]), 0)

    def test_a_headless_run_takes_a_difficulty_and_a_first_sector(self):
        words = "play --headless --autopilot --ticks 600 --dust 0"
        names = ["easy", "normal", "hard"]
        games = [self.figures(f"{words} --difficulty {name}") for name in names]
        self.assertEqual(games[1], self.figures(words))
        self.assertEqual(games[1], self.figures(f"{words} --daily"))
        self.assertEqual(len({game["hash"] for game in games}), 3)
        self.assertEqual(self.figures(f"{words} --sector 4")["wave"], 4)

    def test_dust_is_counted_and_changes_nothing_else(self):
        words = "play --headless --autopilot --ticks 600"
        clean = self.figures(f"{words} --dust 0")
        bodies = clean.pop("most_bodies")
        for option, least, most in [("", 2000, 4500), ("--dust 50", 30, 50)]:
            dusty = self.figures(f"{words} {option}")
            self.assertTrue(least <= dusty.pop("most_bodies") - bodies <= most)
            self.assertEqual(dusty, clean)

    def test_a_headless_game_stops_at_game_over(self):
        game = self.figures("play --headless --ticks 1000000 --dust 0")
        self.assertEqual(game["lives"], 0)
        self.assertLess(game["ticks"], 1000000)

    def screenshot(self, words):
        self.output(f"{words} --frames 5 --width 321 --height 181 --screenshot shot.bmp")
        return (self.folder / "shot.bmp").read_bytes()

    def test_screenshots_repeat_exactly_and_leave_the_users_folder_alone(self):
        commands = ["", "play", "play --overlay boxes", "lab cradle"]
        pictures = [self.screenshot(words) for words in commands]
        self.assertEqual(struct.unpack_from("<2s16xii", pictures[0]), (b"BM", 321, 181))
        self.assertEqual(len(set(pictures)), len(commands))
        self.assertEqual(self.screenshot("play"), pictures[1])
        self.assertFalse((self.folder / "data").exists())

    def test_with_no_display_a_player_is_told_and_screenshots_still_work(self):
        for name in ["DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"]:
            self.env.pop(name, None)
        self.env["XDG_RUNTIME_DIR"] = str(self.folder)
        self.assertIn("no display", self.refusal("play", 1))
        self.run_carom("play --frames 1 --screenshot shot.bmp", 0)
        self.env["SDL_VIDEODRIVER"] = "x11"  # it fails to start, as any does in later versions
        self.run_carom("play --frames 1", 0)

    def test_an_empty_data_home_means_the_usual_place(self):
        self.env.update(XDG_DATA_HOME="", HOME=str(self.folder))
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="sound.raw")
        self.start("play", stderr=subprocess.DEVNULL)
        self.wait_for_file("sound.raw")
        self.assertTrue((self.folder / ".local/share/carom/settings.lock").exists())

    def test_the_fonts_notices_are_built_in(self):
        self.assertRegex(self.output("--licenses"), r"(?s)\n=+\n.*(Copyright|©)")
        self.assertEqual(self.output("sim --licenses"), self.output("--licenses"))

    def test_ctrl_c_works_while_a_scene_is_still_arriving(self):
        for command in ["sim", "lab", "compare"]:
            process = self.start(f"{command} -", stdin=subprocess.PIPE, bufsize=0)
            process.stdin.write(b"# more than a pipe holds\n" * 10000)
            process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(20), -signal.SIGINT)

    def test_ctrl_c_during_a_run_leaves_no_files(self):
        process = self.start("sim fifty --steps 1e12 --dump end.scene "
                             "--crossings in.csv --impacts hits.csv")
        self.wait_for_file("hits.csv*")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(20), -signal.SIGINT)
        self.assertEqual(os.listdir(self.folder), ["pair.scene"])

    def test_ctrl_c_closes_a_window(self):
        self.env.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE="sound.raw")
        process = self.start("play", stderr=subprocess.DEVNULL)
        self.wait_for_file("sound.raw")  # the window is open by then
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(20), 0)


if __name__ == "__main__":
    unittest.main()
