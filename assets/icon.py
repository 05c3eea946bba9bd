#!/usr/bin/env python3
"""Draws carom.svg as a PNG. It knows only the rounded square and the polygons of that picture.

usage: icon.py OUTPUT.png SIZE [--maskable]

A maskable icon has its background up to the edges, for a phone to cut to its own shape.
"""
import math
import re
import struct
import sys
import zlib
from pathlib import Path
from typing import Callable, NamedTuple
from xml.etree import ElementTree

SIDE = 128  # of the SVG's view box
MASKABLE_ZOOM = 0.85  # keeps the shapes within the circle that no mask cuts

# How far a point is from an outline: negative inside. Points are complex numbers.
Distance = Callable[[complex], float]


class Shape(NamedTuple):
    distance: Distance
    fill: bytes
    stroke: bytes
    stroke_width: float


def rounded_square(side: float, radius: float) -> Distance:
    def distance(point: complex) -> float:
        x, y = (abs(each - SIDE / 2) - side / 2 + radius for each in (point.real, point.imag))
        return math.hypot(max(x, 0), max(y, 0)) + min(max(x, y), 0) - radius
    return distance


def polygon(path: str) -> Distance:
    corners = [complex(int(x), int(y)) for x, y in re.findall(r"(\d+) (\d+)", path)]
    edges = list(zip(corners, corners[1:] + corners[:1]))

    def distance(point: complex) -> float:
        nearest, inside = math.inf, False
        for a, b in edges:
            local = (point - a) / (b - a)  # as if the edge ran from 0 to 1
            nearest = min(nearest, abs((local - min(max(local.real, 0), 1)) * (b - a)))
            if (a.imag > point.imag) != (b.imag > point.imag):
                inside ^= (local.imag > 0) == (b.imag > a.imag)
        return -nearest if inside else nearest
    return distance


def read_shapes() -> list[Shape]:
    def shape(distance: Distance, style: dict[str, str]) -> Shape:
        fill, stroke = (bytes.fromhex(style[key][1:] + "ff") for key in ("fill", "stroke"))
        return Shape(distance, fill, stroke, float(style["stroke-width"]))

    rect, group = ElementTree.parse(Path(__file__).with_name("carom.svg")).getroot()
    frame = rounded_square(float(rect.attrib["width"]), float(rect.attrib["rx"]))
    paths = [shape(polygon(path.attrib["d"]), group.attrib | path.attrib) for path in group]
    return [shape(frame, rect.attrib), *paths]


def blend(under: bytes, over: bytes, share: float) -> bytes:
    share = min(max(share, 0), 1)
    return bytes(round(a + (b - a) * share) for a, b in zip(under, over))


def draw(size: int, maskable: bool = False) -> list[bytes]:
    """Rows of RGBA pixels, from the top."""
    frame, *paths = read_shapes()
    shapes = paths if maskable else [frame, *paths]
    background = frame.fill if maskable else frame.stroke[:3] + b"\0"
    pixel = SIDE / size / (MASKABLE_ZOOM if maskable else 1)
    rows = []
    for y in range(size):
        row = b""
        while (x := len(row) // 4) < size:
            point = (complex(x, y) - (size - 1) / 2 * (1 + 1j)) * pixel + SIDE / 2 * (1 + 1j)
            color, clear = background, math.inf
            for shape in shapes:
                distance, reach = shape.distance(point) / pixel, shape.stroke_width / 2 / pixel
                color = blend(color, shape.stroke, 0.5 - distance + reach)
                color = blend(color, shape.fill, 0.5 - distance - reach)
                clear = min(clear, abs(distance) - reach)
            row += color * max(int(clear), 1)  # nothing changes before the nearest stroke
        rows.append(row[:4 * size])
    return rows


def png(rows: list[bytes]) -> bytes:
    def chunk(body: bytes) -> bytes:
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = struct.pack(">2I5B", len(rows), len(rows), 8, 6, 0, 0, 0)  # 8 bits each of RGBA
    pixels = zlib.compress(b"".join(b"\0" + row for row in rows), 9)
    chunks = map(chunk, [b"IHDR" + header, b"IDAT" + pixels, b"IEND"])
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


if __name__ == "__main__":
    Path(sys.argv[1]).write_bytes(png(draw(int(sys.argv[2]), "--maskable" in sys.argv[3:])))
