#!/usr/bin/env python3
"""Writes the icon in Windows' format: a directory, and then a PNG of each size that Windows shows.

usage: windows_icon.py OUTPUT.ico
"""
import struct
import sys
from pathlib import Path

import icon

SIZES = (16, 24, 32, 48, 64, 256)


def main(output: str) -> None:
    pictures = [icon.png(icon.draw(size)) for size in SIZES]
    directory = struct.pack("<3H", 0, 1, len(SIZES))
    at = len(directory) + 16 * len(SIZES)
    for size, picture in zip(SIZES, pictures):
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), at)
        at += len(picture)
    Path(output).write_bytes(directory + b"".join(pictures))


if __name__ == "__main__":
    main(*sys.argv[1:])
