// Reads the outlines of characters from a TrueType font. Lengths are in ems, and y runs up.

/** @typedef {{x: number, y: number, onCurve: boolean}} Point */
/** @typedef {{contours: Point[][], advance: number}} Shape */

// The flags of a point. Those for y are one bit higher than those for x.
const [ON_CURVE, X_IS_BYTE, REPEATS, X_SAME_OR_POSITIVE] = [1, 2, 8, 16];

// The flags of one part of a compound glyph, such as an accent.
const [WIDE_OFFSET, ONE_SCALE, MORE_PARTS, TWO_SCALES, MATRIX] = [1, 8, 32, 64, 128];

class Reader {
  /**
   * @param {DataView} file
   * @param {number} at
   */
  constructor(file, at) {
    this.file = file;
    this.at = at;
  }

  /** @param {number} bytes */
  skip(bytes) {
    this.at += bytes;
    return this.at - bytes;
  }

  u8 = () => this.file.getUint8(this.skip(1));
  i8 = () => this.file.getInt8(this.skip(1));
  u16 = () => this.file.getUint16(this.skip(2));
  i16 = () => this.file.getInt16(this.skip(2));
  fraction = () => this.i16() / 0x4000;
}

/** @type {(reader: Reader, contourCount: number) => Point[][]} */
function readSimple(reader, contourCount) {
  const ends = Array.from({ length: contourCount }, () => reader.u16() + 1);
  reader.skip(reader.u16()); // the hints
  /** @type {number[]} */
  const flags = [];
  while (flags.length < ends[contourCount - 1]) {
    const flag = reader.u8();
    flags.push(...Array(flag & REPEATS ? reader.u8() + 1 : 1).fill(flag));
  }
  const [xs, ys] = [0, 1].map((axis) => {
    let place = 0;
    return flags.map((flag) => {
      const sameOrPositive = flag & (X_SAME_OR_POSITIVE << axis);
      if (flag & (X_IS_BYTE << axis)) place += sameOrPositive ? reader.u8() : -reader.u8();
      else if (!sameOrPositive) place += reader.i16();
      return place;
    });
  });
  const points = flags.map((flag, i) => ({ x: xs[i], y: ys[i], onCurve: !!(flag & ON_CURVE) }));
  return ends.map((end, i) => points.slice(ends[i - 1] ?? 0, end));
}

/** @type {(reader: Reader, contoursOf: (glyph: number) => Point[][]) => Point[][]} */
function readCompound(reader, contoursOf) {
  const contours = [];
  for (let flags = MORE_PARTS; flags & MORE_PARTS; ) {
    flags = reader.u16();
    const part = contoursOf(reader.u16());
    const [dx, dy] = [0, 1].map(flags & WIDE_OFFSET ? reader.i16 : reader.i8);
    const a = flags & (ONE_SCALE | TWO_SCALES | MATRIX) ? reader.fraction() : 1;
    const [b, c] = flags & MATRIX ? [reader.fraction(), reader.fraction()] : [0, 0];
    const d = flags & (TWO_SCALES | MATRIX) ? reader.fraction() : a;
    /** @type {(point: Point) => Point} */
    const move = ({ x, y, onCurve }) => ({ x: a * x + c * y + dx, y: b * x + d * y + dy, onCurve });
    contours.push(...part.map((contour) => contour.map(move)));
  }
  return contours;
}

/**
 * Looks in the map of format 4, which lists runs of characters below U+10000. Glyph 0 means none.
 * @type {(file: DataView, cmap: number, character: number) => number}
 */
function findGlyph(file, cmap, character) {
  const maps = Array.from(
    { length: file.getUint16(cmap + 2) },
    (_, i) => cmap + file.getUint32(cmap + 8 + 8 * i),
  );
  const map = maps.find((start) => file.getUint16(start) === 4);
  if (!map || character >= 0xffff) return 0;
  const column = file.getUint16(map + 6); // the bytes in each of four lists
  let run = map + 14;
  while (file.getUint16(run) < character) run += 2;
  const [first, delta, offset] = [1, 2, 3].map((list) => file.getUint16(run + 2 + list * column));
  if (character < first) return 0;
  if (!offset) return (character + delta) & 0xffff;
  const listed = file.getUint16(run + 2 + 3 * column + offset + 2 * (character - first));
  return listed && (listed + delta) & 0xffff;
}

/**
 * Gives a function from a character to its shape, if the font has one of TrueType's kind.
 * @type {(bytes: ArrayBuffer) => (character: number) => Shape | undefined}
 */
export function readFont(bytes) {
  const file = new DataView(bytes);
  /** @type {Record<string, number>} where each table starts */
  const tables = {};
  for (let entry = 12; entry < 12 + 16 * file.getUint16(4); entry += 16) {
    tables[String.fromCharCode(...new Uint8Array(bytes, entry, 4))] = file.getUint32(entry + 8);
  }
  const { cmap, glyf, head, hhea, hmtx, loca } = tables;

  /** @param {number} glyph */
  const startOf = (glyph) =>
    file.getUint16(head + 50)
      ? file.getUint32(loca + 4 * glyph)
      : 2 * file.getUint16(loca + 2 * glyph);

  /** @type {(glyph: number) => Point[][]} */
  function contoursOf(glyph) {
    if (startOf(glyph) === startOf(glyph + 1)) return [];
    const reader = new Reader(file, glyf + startOf(glyph));
    const count = reader.i16();
    reader.skip(8); // its box
    return count < 0 ? readCompound(reader, contoursOf) : readSimple(reader, count);
  }

  return (character) => {
    const glyph = glyf ? findGlyph(file, cmap, character) : 0;
    if (!glyph) return undefined;
    const em = file.getUint16(head + 18);
    const lastAdvance = file.getUint16(hhea + 34) - 1; // later glyphs share it
    return {
      contours: contoursOf(glyph).map((contour) =>
        contour.map(({ x, y, onCurve }) => ({ x: x / em, y: y / em, onCurve })),
      ),
      advance: file.getUint16(hmtx + 4 * Math.min(glyph, lastAdvance)) / em,
    };
  };
}
