"""Screenshots in each format and theme, and what a wrong file is told."""

import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"


class InFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def run_carom(self, *words, status=0):
        result = subprocess.run([os.environ["CAROM"], *words], cwd=self.folder, timeout=60,
                                capture_output=True, errors="replace")
        self.assertEqual(result.returncode, status, result.stderr)
        return result


def png_rows(data, width):
    """Undoes the compression and the filters of an RGB file."""
    at, packed = 8, b""
    while at < len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        packed += data[at + 8:at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    raw, above = zlib.decompress(packed), bytes(3 * width + 3)
    for start in range(0, len(raw), 3 * width + 1):
        row = bytearray(3) + raw[start + 1:start + 1 + 3 * width]
        for i in range(3, len(row)):
            a, b, c = row[i - 3], above[i], above[i - 3]
            paeth = min((a, b, c), key=lambda value: abs(a + b - c - value))
            row[i] = (row[i] + (0, a, b, (a + b) // 2, paeth)[raw[start]]) % 256
        above = row
        yield bytes(row[3:])


class Screenshots(InFolder):
    def shot(self, name, *words, size=(320, 300)):
        self.run_carom(*words, f"--width={size[0]}", f"--height={size[1]}", "--screenshot", name)
        return (self.folder / name).read_bytes()

    def test_the_extension_chooses_the_format_in_any_case(self):
        starts = {"a.png": b"\x89PNG", "a.PnG": b"\x89PNG", "a.svg": b"<?xml", "a.SVG": b"<?xml",
                  "a.bmp": b"BM", "a.png.jpg": b"BM", "png": b"BM"}
        for name, start in starts.items():
            self.assertTrue(self.shot(name).startswith(start), name)

    def test_a_png_holds_the_same_pixels_as_a_bmp(self):
        png, bmp = self.shot("a.png", "play"), self.shot("a.bmp", "play")
        self.assertEqual(struct.unpack_from(">IIBB", png, 16), (320, 300, 8, 2))
        # A BMP starts from the bottom row, and each of its pixels from blue.
        rows = reversed(list(png_rows(png, 320)))
        pixels = b"".join(row[i:i + 3][::-1] for row in rows for i in range(0, len(row), 3))
        self.assertTrue(bmp.endswith(pixels))

    def test_a_full_disk_is_named(self):
        for name in ["full.png", "full.svg"]:
            (self.folder / name).symlink_to("/dev/full")
            self.assertIn("No space", self.run_carom("--screenshot", name, status=1).stderr)

    def test_every_command_makes_well_formed_svg_in_either_theme(self):
        for command in ["", "play", "table", "table bank", "lab rubble --overlay all"]:
            for theme, page in [("dark", "#05070f"), ("Light", "#ffffff")]:
                data = self.shot("a.svg", *command.split(), "--theme", theme)
                root = ElementTree.fromstring(data)
                self.assertEqual(root.find(f"{SVG}g/{SVG}rect").get("fill"), page)
                self.assertTrue(root.findall(f".//{SVG}text") and root.findall(f".//{SVG}path"))

    def test_what_a_user_typed_stays_text(self):
        name = b"<a>&lt;]]>\x01\xff\xef\xbf\xbe\xed\xa0\x80\xc3\xa9"
        (self.folder / os.fsdecode(name)).write_text("arena w=80 h=60\n")
        root = ElementTree.fromstring(self.shot("a.svg", "lab", name, size=(1280, 720)))
        texts = "\n".join(text.text for text in root.iter(f"{SVG}text"))
        self.assertRegex(texts, "<a>&lt;]]>.+é")

    def test_a_swarm_takes_a_few_bytes_a_body_and_a_few_paths(self):
        data = self.shot("a.svg", "lab", "swarm", size=(1280, 720))
        self.assertLess(len(data), 20 * 100_000)
        self.assertGreater(data.count(b"M"), 99_000)
        self.assertLess(len(list(ElementTree.fromstring(data).iter())), 2000)

    def test_an_unknown_theme_is_refused(self):
        self.assertIn("dark or light", self.run_carom("--theme", "pink", status=2).stderr)


class ForeignFiles(InFolder):
    def refusal(self, contents):
        (self.folder / "file").write_bytes(contents)
        return self.run_carom("sim", "file", status=2).stderr

    def test_each_is_told_what_it_looks_like_and_where_to_read(self):
        files = {
            b'<?xml version="1.0"?>\n<map version="1.10" width="2">\n</map>': "a Tiled map (XML)",
            b'{ "height":2,\r\n "layers":[], "tilewidth":32 }': "a Tiled map (JSON)",
            b'{"layers":[{"type":"tilelayer","data":[' + b"0," * 50000: "a Tiled map (JSON)",
            b'\xef\xbb\xbf\n{"bodies": []}': "JSON",
            b"x,y,r\n1,2,3\n": "a CSV file",
            b'\xef\xbb\xbf"x";"y"\r\n1,5;2\r\n': "a CSV file",
            b"0, 0, 1\n": "a CSV file",
            b"\xff\xd8\xff\xe0\0\x10JFIF\0": "a JPEG image",
            b"{\\rtf1 arena w=8 h=6}": "rich text",
        }
        for kind, name in [("png", "a PNG image"), ("svg", "an SVG image"), ("bmp", "a BMP image")]:
            self.run_carom("--width=320", "--height=300", "--screenshot", f"a.{kind}")
            files[(self.folder / f"a.{kind}").read_bytes()] = name
        for contents, name in files.items():
            message = self.refusal(contents)
            self.assertIn(f": this looks like {name};", message)
            self.assertIn("docs/scenes.md", message)

    def test_a_scene_with_a_slip_keeps_its_own_error(self):
        for contents in [b"# x,y\nareena w=8 h=6", b"arena\tw=8,h=6", b"arena 8,6", b"",
                         b"arena w=8 h=6\n1,2,3\n", "x,y\n".encode("utf-16")]:
            self.assertNotIn("looks like", self.refusal(contents))


if __name__ == "__main__":
    unittest.main()
