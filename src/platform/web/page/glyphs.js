// Pictures of single characters, in the fonts that the program carries.

import { bytesAt, post, program, view } from './program.js';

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
    document.fonts.add(await new FontFace(`carom${font}`, file).load());
  }
}

/** @type {(font: number, size: number) => void} */
function choose(font, size) {
  pen.font = `${size}px carom${font}, sans-serif`;
  pen.fontKerning = 'normal';
}

/** @type {(...characters: number[]) => TextMetrics} */
const measure = (...characters) => pen.measureText(String.fromCodePoint(...characters));

/** @type {Record<string, (...values: number[]) => number | void>} */
export const glyphs = {
  glyph(font, size, character, box) {
    choose(font, size);
    const metrics = measure(character);
    const middle = Math.round(pen.measureText('H').actualBoundingBoxAscent / 2);
    // A pixel to spare all round, for the smoothing.
    const left = Math.ceil(metrics.actualBoundingBoxLeft) + 1;
    const ascent = Math.ceil(metrics.actualBoundingBoxAscent) + 1;
    const width = Math.max(left + Math.ceil(metrics.actualBoundingBoxRight) + 1, 1);
    const height = Math.max(ascent + Math.ceil(metrics.actualBoundingBoxDescent) + 1, 1);
    if (width > sheet.width || height > sheet.height) {
      sheet.width = sheet.height = Math.max(width, height);
      choose(font, size);
    }
    pen.clearRect(0, 0, width, height);
    pen.fillStyle = 'white';
    pen.fillText(String.fromCodePoint(character), left, ascent);
    const { data } = pen.getImageData(0, 0, width, height);
    post(new Uint8Array(width * height).map((_, i) => data[4 * i + 3]));
    view(Float32Array, box, 5).set([-left, middle - ascent, width, height, metrics.width]);
  },
  kerning(font, size, before, after) {
    choose(font, size);
    return measure(before, after).width - measure(before).width - measure(after).width;
  },
};
