#!/usr/bin/env python3
"""Writes files into a C table (see src/system/asset.h), so that the program carries them.

usage: embed.py OUTPUT.c NAME FILE [NAME FILE]...
"""
import pathlib
import sys

BYTES_PER_LINE = 32


def array_source(index: int, data: bytes) -> str:
    data += b"\0"
    rows = (data[at:at + BYTES_PER_LINE] for at in range(0, len(data), BYTES_PER_LINE))
    body = "".join(",".join(map(str, row)) + ",\n" for row in rows)
    return f"static const unsigned char data_{index}[] = {{\n{body}}};\n"


def main(output: str, *arguments: str) -> None:
    names, paths = arguments[0::2], arguments[1::2]
    arrays = [array_source(i, pathlib.Path(path).read_bytes()) for i, path in enumerate(paths)]
    entries = [
        f'{{"{name}", {{(const char *)data_{i}, sizeof data_{i} - 1}}}},\n'
        for i, name in enumerate(names)
    ]
    table = f"const Asset asset_table[] = {{\n{''.join(entries)}{{0}},\n}};\n"
    pathlib.Path(output).write_text('#include "system/asset.h"\n' + "".join(arrays) + table)


if __name__ == "__main__":
    main(*sys.argv[1:])
