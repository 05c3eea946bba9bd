"""carom export and import, run as a user runs them. The program is in $CAROM."""

import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

SAMPLE = (Path(__file__).parents[1] / "samples/backup-v1.txt").read_bytes()


class Backup(unittest.TestCase):
    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def carom(self, *words, given=None, **more):
        env = os.environ | {"XDG_DATA_HOME": str(self.home)}
        return subprocess.run([os.environ["CAROM"], *words], input=given, capture_output=True,
                              env=env, timeout=60, **more)

    def files(self):
        found = (path for path in self.home.rglob("*") if path.is_file() and path.suffix != ".lock")
        return {str(path.relative_to(self.home)): path.read_bytes() for path in found}

    def test_what_goes_in_comes_out(self):
        self.assertIn(b"Imported 16 settings", self.carom("import", "-", given=SAMPLE).stdout)
        copy = self.home / "copy.txt"
        self.assertEqual(self.carom("export", copy).returncode, 0)
        self.assertEqual(copy.read_bytes(), SAMPLE)
        self.assertEqual(self.carom("import", copy).stdout, b"The backup has nothing new.\n")

    def test_it_outlasts_notepad(self):
        text = "\ufeff" + SAMPLE.decode().replace("\n", " \r\n")
        self.assertEqual(self.carom("import", "-", given=text.encode()).returncode, 0)
        self.assertEqual(self.carom("export", "-").stdout, SAMPLE)

    def test_utf_16_is_refused_with_the_cure(self):
        result = self.carom("import", "-", given=SAMPLE.decode().encode("utf-16"))
        self.assertEqual(result.returncode, 2)
        self.assertIn(b"expected UTF-8, so save it as that", result.stderr)

    def test_a_name_stays_in_the_folder(self):
        self.carom("import", "-", given=SAMPLE.replace("Zoë's table".encode(), b"../x"))
        self.assertIn("carom/%2E.%2Fx.scene", self.files())
        self.assertEqual(os.listdir(self.home), ["carom"])

    def test_a_damaged_scene_is_left_out_with_a_warning(self):
        self.carom("import", "-", given=SAMPLE)
        (self.home / "carom/bad.scene").write_text("nonsense")
        result = self.carom("export", "-")
        self.assertEqual((result.returncode, result.stdout), (0, SAMPLE))
        self.assertIn(b"Left out: bad.scene:1", result.stderr)

    def test_a_write_that_fails_undoes_the_rest(self):
        (self.home / "carom").mkdir()
        (self.home / "carom/settings.txt").write_text("settings version=1\nvolume value=10\nend\n")
        before = self.files()
        # The scenes and the settings fit, and the scores do not.
        limit = resource.RLIMIT_FSIZE, (700, 700)
        result = self.carom("import", "-", given=SAMPLE,
                            preexec_fn=lambda: resource.setrlimit(*limit))
        self.assertEqual((result.returncode, self.files()), (1, before))
        self.assertRegex(result.stderr, b"Nothing was imported.*scores.txt")

    def test_mistakes_are_named(self):
        with open(self.home / "huge", "wb") as huge:
            huge.truncate(257 << 20)
        for words, cause in [(["export"], "no file given"),
                             (["import", "-"], "<stdin>:1: this is not a backup"),
                             (["import", self.home / "none"], "cannot open"),
                             (["import", huge.name], "too large; expected at most 256 MiB"),
                             (["export", "-", "--broad", "sap"], "not an option")]:
            result = self.carom(*words, given=b"arena w=9 h=9\n")
            self.assertEqual((result.returncode, result.stdout), (2, b""), words)
            self.assertIn(cause, result.stderr.decode())
        self.assertEqual(os.listdir(self.home), ["huge"])


if __name__ == "__main__":
    unittest.main()
