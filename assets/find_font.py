#!/usr/bin/env python3
"""Prints the path of the first of the named font files that is installed, or nothing.

usage: find_font.py FILE_NAME...
"""
import os
import sys

FOLDERS = [
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "~/.fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
]


def installed_fonts() -> dict[str, str]:
    paths: dict[str, str] = {}
    for folder in FOLDERS:
        for parent, _, names in sorted(os.walk(os.path.expanduser(folder))):
            for name in names:
                paths.setdefault(name, os.path.join(parent, name))
    return paths


if __name__ == "__main__":
    fonts = installed_fonts()
    print(next((fonts[name] for name in sys.argv[1:] if name in fonts), ""))
