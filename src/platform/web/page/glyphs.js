// Pictures of single characters. They are made from the outlines in the program's own fonts, since
// a browser that resists fingerprinting gives noise for whatever is read back from a canvas.

import { fill } from './coverage.js';
import { bytesAt, post, program, view } from './program.js';
import { readFont } from './truetype.js';

/** @typedef {import('./coverage.js').Mask & {advance: number}} Glyph placed from the baseline */

const FAINT = 16; // of 255: some browsers add a trace of noise, which does no harm

/** @type {ReturnType<typeof readFont>[]} */
const fonts = [];

const sheet = document.createElement('canvas');
const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext('2d', { willReadFrequently: true })
);

/**
 * Browsers discard Apple's kind of kerning table, and Firefox reports an error as it does. Under a
 * name that they do not know, it goes quietly.
 * @param {ArrayBuffer} font
 */
function hideAppleKerning(font) {
  const [KERN, UNKNOWN] = [0x6b65726e, 0x6b65726d];
  const file = new DataView(font);
  for (let entry = 12; entry < 12 + 16 * file.getUint16(4); entry += 16) {
    if (file.getUint32(entry) === KERN && file.getUint16(file.getUint32(entry + 8)) === 1) {
      file.setUint32(entry, UNKNOWN);
    }
  }
  return font;
}

export async function loadFonts() {
  for (let font = 0; program.font_file(font); font++) {
    const [start, length] = view(Uint32Array, program.font_file(font), 2);
    const file = hideAppleKerning(bytesAt(start, length).slice().buffer);
    fonts.push(readFont(file));
    document.fonts.add(await new FontFace(`carom${font}`, file.slice(0)).load());
  }
}

/** @type {(font: number, size: number) => void} */
function choose(font, size) {
  pen.font = `${size}px carom${font}, sans-serif`;
  pen.fontKerning = 'normal';
}

/** @type {(...characters: number[]) => TextMetrics} */
const measure = (...characters) => pen.measureText(String.fromCodePoint(...characters));

/** @type {(font: number, size: number, letter: string) => number} */
function heightOf(font, size, letter) {
  const points = fonts[font](letter.charCodeAt(0))?.contours.flat() ?? [{ y: 0.7 }];
  return size * Math.max(...points.map(({ y }) => y));
}

/**
 * Stretches the outline a little, so that the tops of small letters and of capitals are crisp.
 * @type {(font: number, size: number, character: number) => Glyph | undefined}
 */
function fromOutline(font, size, character) {
  const shape = fonts[font](character);
  if (!shape) return undefined;
  const [small, capital] = [heightOf(font, size, 'x'), heightOf(font, size, 'H')];
  /** @param {number} y */
  const fit = (y) => {
    if (y <= small) return (y * Math.round(small)) / small;
    const share = Math.min((y - small) / (capital - small), 1);
    return y + (1 - share) * (Math.round(small) - small) + share * (Math.round(capital) - capital);
  };
  const contours = shape.contours.map((contour) =>
    contour.map(({ x, y, onCurve }) => ({ x: x * size, y: -fit(y * size), onCurve })),
  );
  return { ...fill(contours), advance: Math.round(shape.advance * size) };
}

/**
 * For a character that only the system's fonts have. Gives nothing if the browser gives noise.
 * @type {(font: number, size: number, character: number) => Glyph | undefined}
 */
function fromCanvas(font, size, character) {
  choose(font, size);
  const metrics = measure(character);
  // A pixel to spare all round, for the smoothing.
  const left = -Math.ceil(metrics.actualBoundingBoxLeft) - 1;
  const top = -Math.ceil(metrics.actualBoundingBoxAscent) - 1;
  const width = Math.max(Math.ceil(metrics.actualBoundingBoxRight) + 1 - left, 1);
  const height = Math.max(Math.ceil(metrics.actualBoundingBoxDescent) + 1 - top, 1);
  Object.assign(sheet, { width, height: 2 * height }); // the lower half stays clear, as a check
  choose(font, size);
  pen.fillStyle = 'white';
  pen.fillText(String.fromCodePoint(character), -left, -top);
  const { data } = pen.getImageData(0, 0, width, 2 * height);
  if (data.subarray(data.length / 2).some((value) => value > FAINT)) return undefined;
  const coverage = new Uint8Array(width * height).map((_, i) => data[4 * i + 3]);
  return { left, top, width, height, coverage, advance: metrics.width };
}

/** @type {Record<string, (...values: number[]) => number | void>} */
export const glyphs = {
  glyph(font, size, character, box) {
    const { left, top, width, height, coverage, advance } =
      fromOutline(font, size, character) ??
      fromOutline((font + 1) % fonts.length, size, character) ??
      fromCanvas(font, size, character) ??
      fromOutline(font, size, '?'.charCodeAt(0)) ?? { ...fill([]), advance: size / 2 };
    const middle = Math.round(heightOf(font, size, 'H') / 2);
    post(coverage);
    view(Float32Array, box, 5).set([left, top + middle, width, height, advance]);
  },
  kerning(font, size, before, after) {
    choose(font, size);
    return measure(before, after).width - measure(before).width - measure(after).width;
  },
};
