#!/usr/bin/env python3
"""Chooses the fonts to embed, and takes their notices from them.

usage: fonts.py find FILE_NAME...          prints the best of these that is installed, or nothing
       fonts.py locate PATH MEMO FOLDER... prints where a path that the builder gave leads
       fonts.py doubt FONT                 prints why it may not be passed on, or nothing
       fonts.py notices OUTPUT FONT...     writes what `carom --licenses` prints
"""
import glob
import os
import re
import struct
import sys
from pathlib import Path
from typing import NamedTuple

FOLDERS = [
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    os.path.join(sys.prefix, "share/fonts"),  # where MSYS2 installs them
    "~/AppData/Local/Microsoft/Windows/Fonts",
    os.path.join(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
]

# Records of OpenType's `name` table, and bits of `fsType` in its OS/2 table.
COPYRIGHT, FULL_NAME, LICENCE, LICENCE_ADDRESS = 0, 4, 13, 14
EMBEDDING_BITS, RESTRICTED, BITMAPS_ONLY = 0xE, 0x2, 0x200

OFL = r"\bOFL\b|Open Font Licen[cs]e"
FREE_LICENCES = OFL + "|Apache License|Bitstream Vera|Ubuntu Font Licen[cs]e"


class Font(NamedTuple):
    names: dict[int, str]
    embeddable: bool

    def has_licence(self, pattern: str) -> bool:
        terms = (self.names.get(key, "") for key in (LICENCE, LICENCE_ADDRESS))
        return bool(re.search(pattern, " ".join(terms)))


def read_names(table: bytes) -> dict[int, str]:
    _, count, strings = struct.unpack_from(">3H", table)
    records = [struct.unpack_from(">6H", table, 6 + 12 * i) for i in range(count)]
    names = {}
    # The last wins, so English for Windows goes last, after English for the Macintosh.
    for platform, _, _, key, size, at in sorted(records, key=lambda r: (r[2] == 0x409, r[2] == 0)):
        raw = table[strings + at:][:size]
        text = raw.decode("mac_roman" if platform == 1 else "utf-16-be", "replace")
        names[key] = "\n".join(text.strip().splitlines())
    return names


def read_font(path: str) -> Font:
    """Reads the first font of a collection, which is the one that gets drawn."""
    data = Path(path).read_bytes()
    start = struct.unpack_from(">I", data, 12)[0] if data[:4] == b"ttcf" else 0
    tables = {}
    for i in range(struct.unpack_from(">H", data, start + 4)[0]):
        tag, _, at, size = struct.unpack_from(">4s3I", data, start + 12 + 16 * i)
        tables[tag] = memoryview(data)[at:at + size]
    rights = struct.unpack_from(">H", tables[b"OS/2"], 8)[0] if b"OS/2" in tables else 0
    forbidden = rights & EMBEDDING_BITS == RESTRICTED or rights & BITMAPS_ONLY
    return Font(read_names(bytes(tables[b"name"])), not forbidden)


def open_font(path: str) -> Font:
    try:
        return read_font(path)
    except (OSError, KeyError, struct.error) as error:
        reason = error.strerror if isinstance(error, OSError) else "not a TrueType or OpenType font"
        raise ValueError(f"{path}: {reason}") from error


def doubt(font: Font) -> str:
    if not font.embeddable:
        return "its licence forbids embedding"
    return "" if font.has_licence(FREE_LICENCES) else "it names no licence that is known to be free"


def find(*choices: str) -> str:
    """A free font wins over any other, and one that forbids embedding is never taken."""
    paths: dict[str, str] = {}
    for folder in FOLDERS:
        for parent, _, names in sorted(os.walk(os.path.expanduser(folder))):
            for name in names:
                paths.setdefault(name, os.path.join(parent, name))
    fonts = {}
    for path in (paths[name] for name in choices if name in paths):
        try:
            fonts[path] = open_font(path)
        except ValueError:
            continue
    allowed = [path for path, font in fonts.items() if font.embeddable]
    return min(allowed, key=lambda path: bool(doubt(fonts[path])), default="")


def locate(path: str, memo: str, *folders: str) -> str:
    """Tries each folder. The memo keeps the right one for when ninja runs meson from another."""
    earlier = [os.fsdecode(Path(memo).read_bytes())] if os.path.exists(memo) else []
    for folder in [*earlier, *folders]:
        found = os.path.join(folder, os.path.expanduser(path))
        if os.path.isfile(found):
            Path(memo).write_bytes(os.fsencode(folder))
            return found
    raise ValueError(f"{path}: no such file")


def open_font_licence(paths: tuple[str, ...]) -> str:
    """Fonts only name this licence. Its text comes with them, or with the system's packages."""
    patterns = [glob.escape(os.path.dirname(path)) + "/OFL*" for path in paths]
    patterns += ["/usr/share/doc/fonts-*/copyright", "/usr/share/licenses/*/OFL*"]
    whole = r"SIL OPEN FONT LICENSE Version 1\.1 - .*?DEALINGS IN THE FONT SOFTWARE\."
    for name in (name for pattern in patterns for name in sorted(glob.glob(pattern))):
        text = Path(name).read_text("utf-8", "replace") if os.path.isfile(name) else ""
        if match := re.search(whole, text, re.DOTALL):
            return re.sub(r"(?m)^ (\.$)?", "", match[0])  # Debian's indents and blank lines
    return ""


def notice(path: str, font: Font) -> str:
    title = font.names.get(FULL_NAME, os.path.basename(path))
    parts = [font.names.get(key, "") for key in (COPYRIGHT, LICENCE, LICENCE_ADDRESS)]
    if doubt(font):
        parts.append(f"Check before you pass this program on: {doubt(font)}.")
    return "\n".join([title, "=" * len(title), *filter(None, parts)])


def notices(output: str, *paths: str) -> str:
    fonts = {path: open_font(path) for path in paths}
    parts = ["Carom embeds these fonts.", *(notice(path, font) for path, font in fonts.items())]
    if any(font.has_licence(OFL) for font in fonts.values()):
        parts.append(open_font_licence(paths))
    Path(output).write_bytes("\n\n".join(filter(None, parts)).encode() + b"\n")
    return ""


def main(verb: str, *arguments: str) -> str:
    if verb == "doubt":
        return doubt(open_font(*arguments))
    if verb == "locate":
        return locate(*arguments)
    return find(*arguments) if verb == "find" else notices(*arguments)


if __name__ == "__main__":
    try:
        print(main(*sys.argv[1:]), end="")
    except ValueError as failure:
        sys.exit(str(failure))
