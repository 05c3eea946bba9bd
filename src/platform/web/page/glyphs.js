// Pictures of single characters, in the fonts that the program carries.

import { bytesAt, post, program, view } from './program.js';

const sheet = document.createElement('canvas');
const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext('2d', { willReadFrequently: true })
);

export async function loadFonts() {
  for (let font = 0; program.font_file(font); font++) {
    const [start, length] = view(Uint32Array, program.font_file(font), 2);
    document.fonts.add(await new FontFace(`carom${font}`, bytesAt(start, length).slice()).load());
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
