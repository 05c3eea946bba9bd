#!/usr/bin/env python3
"""Writes the tables of src/lessons/lessons.h: the lessons, and the functions that they quote.

usage: lessons.py OUTPUT.c DEPFILE SRC_FOLDER LESSON.c...
"""
import re
import sys
from pathlib import Path

SOURCE = re.compile(r'\bSOURCE\(\s*"([^"]+)",\s*"(\w+)"\s*\)')


def quote(path: Path, function: str) -> str:
    """Relies on clang-format: only a function's first and last lines start at the margin."""
    definition = rf"^(//.*\n)*(\w.*[ *])?{function}\([^;{{]*\{{\n(.*\n)*?\}}$"
    found = re.search(definition, path.read_text("utf-8"), re.MULTILINE) if path.is_file() else None
    if not found:
        sys.exit(f"{path}: a lesson quotes {function}(), which is not there")
    return found[0]


def literal(text: str) -> str:
    plain = (chr(b) if 32 <= b < 127 and chr(b) not in '"\\?' else f"\\{b:03o}"
             for b in text.encode())
    return '"' + "".join(plain) + '"'


def main(output: str, depfile: str, folder: str, *files: str) -> None:
    names = [Path(file).stem + "_lesson" for file in files]
    sources = sorted({s for file in files for s in SOURCE.findall(Path(file).read_text("utf-8"))})
    lines = ['#include "lessons/lessons.h"']
    lines += [f"extern const Lesson {name};" for name in names]
    lines += ["const Lesson *const lessons[] = {", *(f"&{name}," for name in names), "NULL};"]
    lines += ["const Quotation quotations[] = {"]
    for file, function in sources:
        text = literal(quote(Path(folder, file), function))
        lines += [f'{{{{"{file}", "{function}"}}, {text}}},']
    Path(output).write_text("\n".join([*lines, "{{NULL, NULL}, NULL}};\n"]))
    quoted = (str(Path(folder, file)).replace(" ", "\\ ") for file, _ in sources)
    Path(depfile).write_text(f"{output}: {' '.join(quoted)}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
