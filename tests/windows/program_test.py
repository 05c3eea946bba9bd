"""carom.exe under wine, beside the program for Linux in $CAROM. check.sh runs this."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

EXE = Path("build-wine/out/carom.exe").resolve()
WINDOWS = ["wine", EXE]
LINUX = [Path(os.environ["CAROM"]).resolve()]
SYSTEM_DLLS = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi",
               "shell32", "user32", "version", "winmm"}

# DOS ended a file at Ctrl+Z, and so does the C library on Windows unless it is told otherwise.
SCENE = ("arena w=800 h=600 edges=walls\r\ncircle x=90 y=300 r=10 vx=100 # \x1a\r\n"
         "circle x=210 y=300 r=10\r\n").encode()


def untimed(output):
    return re.sub(rb'"tick_ms": {.*?}', b"", output)


class Program(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="Zoë 日本 ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_carom(self, program, words, status=0, **options):
        result = subprocess.run([*program, *words.split()], cwd=self.folder, capture_output=True,
                                timeout=120, **options)
        self.assertEqual(result.returncode, status, f"carom {words}: {result.stderr}")
        return result

    def assert_prints_as_on_linux(self, words, **options):
        windows, linux = (self.run_carom(each, words, **options) for each in (WINDOWS, LINUX))
        self.assertEqual(untimed(windows.stdout), untimed(linux.stdout))
        self.assertEqual(windows.stderr, linux.stderr)

    def test_it_opens_no_console_and_needs_only_system_dlls(self):
        headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", EXE], text=True)
        self.assertRegex(headers, r"Subsystem.*\(Windows GUI\)")
        imported = set(re.findall(r"dll name: (.*)\.dll", headers.lower()))
        self.assertIn("kernel32", imported)
        self.assertLessEqual(imported, SYSTEM_DLLS)

    def test_it_has_an_icon_a_version_and_a_manifest(self):
        script = subprocess.check_output(
            ["x86_64-w64-mingw32-windres", "-J", "coff", "-O", "rc", EXE], text=True)
        version = self.run_carom(WINDOWS, "--version").stdout.split()[1].decode()
        self.assertIn(f'"ProductVersion", "{version}"', script)
        self.assertIn("RT_GROUP_ICON", script)
        self.assertIn(b">PerMonitorV2<", EXE.read_bytes())

    def test_it_carries_the_licences_that_are_beside_it(self):
        notices = self.run_carom(WINDOWS, "--licenses").stdout
        self.assertEqual(notices, (EXE.parent / "licenses.txt").read_bytes())
        self.assertTrue(notices.startswith(self.run_carom(LINUX, "--licenses").stdout))
        for holder in ["Sam Lantinga", "David Turner", "PNG Reference Library", "Mark Adler",
                       "Lucent", "Lockless"]:
            self.assertIn(holder.encode(), notices)

    def test_pipes_carry_the_same_bytes(self):
        self.assert_prints_as_on_linux("sim - --steps 90 --dump -", input=SCENE)
        self.assert_prints_as_on_linux("sim --größe", status=2)

    def test_files_may_have_any_name(self):
        (self.folder / "сцена🎱.scene").write_bytes(SCENE)
        self.run_carom(WINDOWS, "sim .\\сцена🎱.scene --steps 90 --dump résumé.scene")
        self.run_carom(LINUX, "sim сцена🎱.scene --steps 90 --dump linux.scene")
        self.assertEqual((self.folder / "résumé.scene").read_bytes(),
                         (self.folder / "linux.scene").read_bytes())

    def test_threads_change_no_result(self):
        self.assert_prints_as_on_linux("sim swarm --steps 2 --threads 3")

    def test_a_plugin_agrees_with_the_grid(self):
        subprocess.run(["x86_64-w64-mingw32-gcc-posix", "-O2", "-shared", "docs/examples/plugin.c",
                        "-Isrc/include", f"{EXE}.a", "-o", self.folder / "mine.dll"], check=True)
        output = self.run_carom(WINDOWS, "compare fifty --steps 10 --json --plugin mine.dll").stdout
        self.assertTrue({row["method"]: row for row in json.loads(output)}["mine"]["agrees"])

    def test_a_screenshot_of_a_game_is_that_of_linux(self):
        pictures = []
        for program in WINDOWS, LINUX:
            self.run_carom(program, "play --autopilot --frames 90 --screenshot game.bmp")
            pictures.append((self.folder / "game.bmp").read_bytes())
            (self.folder / "game.bmp").unlink()
        self.assertEqual(len(pictures[0]), len(pictures[1]))
        self.assertGreater(len(set(pictures[0])), 200, "the picture is nearly blank")
        # Drawing uses the C library's sines, which may round differently.
        self.assertLessEqual(max(abs(a - b) for a, b in zip(*pictures)), 2)


if __name__ == "__main__":
    unittest.main()
