"""Plays the real game under Xvfb with real key presses, and looks at the screen."""

import os
import random
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

SKIPPED = 77  # what meson takes to mean that
WHITE = rb"[\xc0-\xff]{3}"
ORANGE = rb"[\x00-\x20][\x50-\xa0][\x80-\xe6]"


class Window(unittest.TestCase):
    def start(self, *command, **options):
        process = subprocess.Popen(command, text=True, **options)
        self.addCleanup(self.stop, process)
        return process

    def stop(self, process):
        process.terminate()
        try:
            process.communicate(timeout=5)
        except subprocess.TimeoutExpired:
            process.kill()
            raise

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        # Xvfb picks a free display, prints its number, and keeps its screen in a file.
        options = "-displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset -fbdir".split()
        server = self.start("Xvfb", *options, folder.name, stdout=subprocess.PIPE)
        self.env = dict(
            os.environ,
            DISPLAY=f":{int(server.stdout.readline())}",
            SDL_VIDEODRIVER="x11",
            # As on a machine with no acceleration.
            SDL_OPENGL_LIBRARY="none",
            __EGL_VENDOR_LIBRARY_FILENAMES="none",
            DBUS_SESSION_BUS_ADDRESS="disabled:",
            XDG_DATA_HOME=folder.name,
        )

    def xdotool(self, words):
        subprocess.run(["xdotool", *words.split()], env=self.env, check=True, timeout=20)

    def wait_for(self, condition, what):
        deadline = time.monotonic() + 20
        while not condition():
            self.assertLess(time.monotonic(), deadline, f"gave up waiting for {what}")
            time.sleep(0.05)

    def count_pixels(self, pattern, columns=range(1280), rows=range(720)):
        """Counts the screen's pixels whose blue, green and red bytes match."""
        screen = (self.folder / "Xvfb_screen0").read_bytes()
        header, colours = struct.unpack_from(">I72xI", screen)  # of an XWD file
        pixels = screen[header + 12 * colours:]
        places = (divmod(match.start(), 4 * 1280) for match in re.finditer(pattern, pixels))
        return sum(y in rows and at % 4 == 0 and at // 4 in columns for y, at in places)

    def shows_white(self, columns, rows):
        return self.count_pixels(WHITE, columns, rows) > 10

    def open_title(self):
        game = self.start(os.environ["CAROM"], "--width=640", "--height=360", env=self.env,
                          stderr=subprocess.DEVNULL)
        # Within the window, since a title bar has white in it before the game has started.
        self.wait_for(lambda: self.shows_white(range(340, 940), range(220, 520)), "the window")
        return game

    def ask(self, words):
        return subprocess.run(words.split(), env=self.env, text=True, capture_output=True,
                              timeout=20).stdout

    @unittest.skipUnless(shutil.which("setxkbmap"), "this needs setxkbmap")
    def test_keys_have_true_and_readable_names_on_other_layouts(self):
        for layout, names in {"us": "Y = [", "de": "Z ´ ü", "fr": "Y = ^", "ara": "Y = ["}.items():
            self.ask(f"setxkbmap {layout}")
            printed = subprocess.check_output([os.environ["KEY_NAMES"]], env=self.env, timeout=20)
            self.assertEqual(printed.decode().strip(), names)

    @unittest.skipUnless(shutil.which("xprop"), "this needs xprop")
    def test_the_window_leaves_the_compositor_alone(self):
        self.open_title()
        properties = self.ask("xprop -name Carom")
        self.assertIn("WM_NAME", properties)
        self.assertNotIn("BYPASS_COMPOSITOR", properties)

    @unittest.skipUnless(all(map(shutil.which, ["openbox", "wmctrl", "xprop"])),
                         "this needs openbox, wmctrl and xprop")
    def test_f11_works_after_the_window_manager_has_changed_full_screen(self):
        self.start("openbox", env=dict(self.env, HOME=str(self.folder)), stderr=subprocess.DEVNULL)
        self.wait_for(lambda: "Openbox" in self.ask("wmctrl -m"), "the window manager")
        self.open_title()
        self.wait_for(lambda: "Carom" in self.ask("wmctrl -l"), "the window to be managed")
        settings = self.folder / "carom" / "settings.txt"

        def is_full_screen(on):
            size = "1280x720" if on else "640x360"
            return (size in self.ask("xdotool search --name ^Carom$ getwindowgeometry")
                    and settings.exists() and f"full_screen value={on}" in settings.read_text())

        manager, key = "wmctrl -r Carom -b toggle,fullscreen", "xdotool key F11"
        for step, words in enumerate([manager, key, key, manager, key, key]):
            self.ask(words)
            self.wait_for(lambda: is_full_screen(1 - step % 2), f"step {step}")

    def test_from_the_title_a_player_scores_toggles_an_overlay_and_quits(self):
        # The replay of a death would swallow a key.
        files = self.folder / "carom"
        files.mkdir()
        (files / "settings.txt").write_text("settings version=1\nreplays value=0\nend\n")
        game = self.start(os.environ["CAROM"], "--seed", "1", env=self.env, stderr=subprocess.PIPE)
        self.wait_for(lambda: self.shows_white(range(500, 780), range(300, 620)), "the menu")

        self.xdotool("mousemove 20 400 key Return key k")  # play, and freeze
        self.wait_for(lambda: self.shows_white(range(10, 30), range(35)), "the score")
        self.assertLess(self.count_pixels(ORANGE), 20)
        self.xdotool("key 3")
        self.wait_for(lambda: self.count_pixels(ORANGE) > 400, "the orange boxes")
        self.xdotool("key 3")
        self.wait_for(lambda: self.count_pixels(ORANGE) < 20, "the boxes to go")

        self.xdotool("key k keydown space keydown Left")
        self.wait_for(lambda: self.shows_white(range(34, 60), range(35)), "a second digit")
        self.xdotool("keyup space keyup Left key Escape key Up key Return")  # Quit is last
        self.xdotool("key Down key Return")  # and it asks

        status = game.wait(20)
        messages = game.stderr.read()
        self.assertEqual(status, 0, messages)
        self.assertEqual(messages.count("without acceleration"), 1, messages)
        scores = (files / "scores.txt").read_text()
        self.assertGreaterEqual(int(re.search(r"points=(\d+)", scores)[1]), 20)

    def test_a_signal_ends_a_run_without_a_question_and_keeps_its_score(self):
        game = self.start(os.environ["CAROM"], "play", "--seed", "1", env=self.env,
                          stderr=subprocess.DEVNULL)
        self.wait_for(lambda: self.shows_white(range(10, 30), range(35)), "the score")
        self.xdotool("mousemove 20 400 keydown space keydown Left")
        self.wait_for(lambda: self.shows_white(range(34, 60), range(35)), "a second digit")
        game.terminate()
        self.assertEqual(game.wait(20), 0)
        self.assertIn("points=", (self.folder / "carom" / "scores.txt").read_text())

    def test_a_run_that_is_killed_at_any_moment_goes_on_and_regains_no_ship(self):
        files = self.folder / "carom"
        files.mkdir()
        (files / "settings.txt").write_text(
            "settings version=2\nreplays value=0\nspeed value=150\nend\n")
        # With no shield in a fast sector, an idle ship is soon lost.
        (files / "runs.txt").write_text(
            "runs version=1\nrun began=1 revision=1 rules=1 seed=5 difficulty=hard sector=9"
            " ships=2 scores=5000 streaks=0 shields=0\nend\n")

        def saved(key):
            text = (files / "runs.txt").read_text()
            self.assertRegex(text, r"\Aruns version=1\n(run|ended) began=1\b.*\nend\n\Z")
            found = re.search(rf" {key}=(\d+)", text)
            return int(found[1]) if found else 0

        chance = random.Random(1)
        ships = 2
        for turn in range(40):
            revision = saved("revision")
            game = self.open_title()
            self.xdotool("mousemove 640 360 key Return")
            if turn % 2:  # about when it saves that it has been continued
                time.sleep(chance.uniform(0, 0.05))
            else:  # in play, or about when a ship is lost
                self.wait_for(lambda: saved("revision") != revision, "the run to go on")
                deadline = time.monotonic() + chance.uniform(0, 3 + turn)
                while time.monotonic() < deadline and saved("ships") == ships:
                    time.sleep(0.002)
            seen = saved("ships")
            game.kill()
            game.wait()
            self.wait_for(lambda: not self.count_pixels(WHITE), "the window to go")
            self.assertLessEqual(seen, ships)
            self.assertLessEqual(saved("ships"), seen)
            ships = saved("ships")
            if not ships:
                break
        self.assertEqual(ships, 0)
        self.assertEqual(list(files.glob("*damaged*")), [])


if __name__ == "__main__":
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        print("This test needs Xvfb and xdotool.")
        sys.exit(SKIPPED)
    unittest.main()
