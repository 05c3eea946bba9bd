"""Prints the functions of the given headers as a .def file, which tells a linker what to export."""

import re
import sys
from pathlib import Path

print("EXPORTS")
for header in sys.argv[1:]:
    text = Path(header).read_text(encoding="utf-8")
    print(*re.findall(r"^CAROM_API[^(]*\b(carom_\w+)\(", text, re.MULTILINE), sep="\n")
