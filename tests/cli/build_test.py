"""./run among stand-ins for the tools of other systems, its web server, and the fonts."""

import os
import re
import shutil
import struct
import subprocess
import sys
import tempfile
import unittest
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

TOP = Path(__file__).resolve().parents[2]


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)


class RunWithoutApt(InFolder):
    def script(self, name, body):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)

    def setUp(self):
        super().setUp()
        self.script("bin/cc", "")
        self.script("bin/ninja", "")
        self.script("bin/meson", 'echo "meson $1"; echo "WARNING: Embedding Arial"')
        self.script("bin/pkg-config", '[ "$2" = cmocka ]')
        self.script("build/src/carom", 'echo "carom $1"')
        for tool in ["dirname", "grep"]:
            (self.folder / "bin" / tool).symlink_to(shutil.which(tool))

    def run_script(self, *words, **env):
        env.update(PATH=str(self.folder / "bin"), CAROM_BUILD=str(self.folder / "build"))
        return subprocess.run([TOP / "run", *words], env=env, text=True, capture_output=True)

    def test_sdl_is_left_to_the_wraps_and_a_doubtful_font_is_mentioned(self):
        result = self.run_script("play")
        self.assertEqual(result.stdout, "carom play\n")
        self.assertIn("Embedding Arial", result.stderr)

    def test_the_tests_run_without_what_only_linux_has(self):
        self.assertIn("meson test", self.run_script("test").stdout)

    def test_the_compiler_may_have_flags(self):
        self.assertEqual(self.run_script("play", CC="cc -O2").stdout, "carom play\n")

    def test_only_what_is_essential_is_asked_for(self):
        (self.folder / "bin/ninja").unlink()
        result = self.run_script()
        self.assertEqual(result.returncode, 1)
        self.assertTrue(result.stderr.endswith("packages: ninja-build\n"), result.stderr)


class Serving(InFolder):
    def serve(self, port):
        server = subprocess.Popen(
            [sys.executable, "-u", TOP / "src/platform/web/serve.py", self.folder, str(port)],
            text=True, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(server.kill)
        return server, int(re.search(r":(\d+)/", server.stdout.readline())[1])

    def stop(self, server):
        server.terminate()
        return server.communicate()[1]

    def test_the_port_is_kept_and_a_taken_one_gets_a_warning(self):
        (self.folder / "index.html").write_text("Carom")
        first, port = self.serve(0)
        second, other = self.serve(port)
        self.assertNotEqual(other, port)
        self.assertIn(f"cannot use port {port}", self.stop(second))
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("GET", "/")
            self.assertEqual(connection.getresponse().read(), b"Carom")
        self.stop(first)
        again, same = self.serve(port)
        self.assertEqual((same, self.stop(again)), (port, ""))


class Fonts(InFolder):
    def make_font(self, name, licence, rights=0):
        text = licence.encode("utf-16-be")
        names = struct.pack(">9H", 0, 1, 18, 3, 1, 0x409, 13, len(text), 0) + text
        tables = struct.pack(">IH6x4s3I4s3I", 0x10000, 2, b"OS/2", 0, 44, 10,
                             b"name", 0, 54, len(names))
        path = self.folder / ".fonts" / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(tables + struct.pack(">8xH", rights) + names)
        return str(path)

    def fonts(self, *words):
        env = dict(os.environ, HOME=str(self.folder))
        result = subprocess.run([sys.executable, TOP / "assets/fonts.py", *words], env=env,
                                text=True, capture_output=True)
        return result.stdout + result.stderr

    def test_a_free_font_is_preferred_and_a_restricted_one_never_taken(self):
        self.make_font("restricted", "SIL Open Font License", rights=2)
        private = self.make_font("private", "For use on this computer only")
        free = self.make_font("free", "SIL Open Font License")
        self.assertEqual(self.fonts("find", "restricted", "private", "free"), free)
        self.assertEqual(self.fonts("find", "restricted", "private"), private)
        self.assertEqual(self.fonts("find", "restricted"), "")
        self.assertEqual(self.fonts("doubt", free), "")
        self.assertIn("no licence that is known to be free", self.fonts("doubt", private))

    def test_the_notices_are_the_fonts_own(self):
        output = self.folder / "notices"
        self.fonts("notices", output, self.make_font("private", "© Zoë\rAll rights reserved"))
        self.assertIn("© Zoë\nAll rights reserved\nCheck before", output.read_text("utf-8"))

    def test_a_relative_path_starts_where_meson_was_first_run(self):
        font = self.make_font("own", "")
        words = ["locate", ".fonts/own", self.folder / "memo", TOP]
        self.assertIn("no such file", self.fonts(*words))
        self.assertEqual(self.fonts(*words, self.folder), font)
        self.assertEqual(self.fonts(*words), font)

    def test_what_is_not_a_font_is_named(self):
        self.assertIn("run: not a TrueType or OpenType font", self.fonts("doubt", TOP / "run"))


if __name__ == "__main__":
    unittest.main()
