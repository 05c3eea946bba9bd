// Fills a glyph's contours, and finds how much of each pixel they cover. Lengths are in pixels.

/** @typedef {import('./truetype.js').Point} Point */
/** @typedef {{x: number, y: number}} Corner */
/** @typedef {Record<'left' | 'top' | 'width' | 'height', number> & {coverage: Uint8Array}} Mask */

const SCANS_PER_ROW = 16;

/** @type {(a: Corner, b: Corner, share: number) => Corner} */
const between = (a, b, share) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/**
 * A point off the curve bends a parabola between its neighbours. Where a neighbour is off the curve
 * too, the parabola ends half way to it.
 * @type {(contour: Point[]) => Corner[]}
 */
function flatten(contour) {
  return contour.flatMap((point, i) => {
    if (point.onCurve) return [point];
    const [from, to] = [contour[i - 1] ?? contour.at(-1), contour[i + 1] ?? contour[0]].map(
      (end) => (end.onCurve ? end : between(end, point, 0.5)),
    );
    const steps = 2 + Math.ceil(Math.sqrt(Math.hypot(to.x - from.x, to.y - from.y)));
    return Array.from({ length: steps + 1 }, (_, step) => {
      const share = step / steps;
      return between(between(from, point, share), between(point, to, share), share);
    });
  });
}

/** @type {(places: number[]) => [first: number, count: number]} */
function pixelsAround(places) {
  if (!places.length) return [0, 0];
  const first = Math.floor(Math.min(...places));
  return [first, Math.ceil(Math.max(...places)) - first];
}

/**
 * Each edge notes how it changes the coverage of the pixels to its right: one that runs down adds,
 * and one that runs up takes away. A running sum along each row then gives the coverage.
 * @type {(contours: Point[][]) => Mask}
 */
export function fill(contours) {
  const polygons = contours.map(flatten);
  const [left, width] = pixelsAround(polygons.flat().map(({ x }) => x));
  const [top, height] = pixelsAround(polygons.flat().map(({ y }) => y));
  const stride = width + 2;
  const changes = new Float32Array(stride * height);
  for (const polygon of polygons) {
    polygon.forEach((from, i) => {
      const to = polygon[i + 1] ?? polygon[0];
      const [start, end] = [from, to].map(({ y }) => (y - top) * SCANS_PER_ROW - 0.5);
      const change = Math.sign(end - start) / SCANS_PER_ROW;
      for (let scan = Math.ceil(Math.min(start, end)); scan < Math.max(start, end); scan++) {
        const x = Math.max(from.x - left + ((to.x - from.x) * (scan - start)) / (end - start), 0);
        const pixel = Math.floor(scan / SCANS_PER_ROW) * stride + Math.floor(x);
        changes[pixel] += change * (1 - (x % 1));
        changes[pixel + 1] += change * (x % 1);
      }
    });
  }
  const coverage = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, sum = 0; x < width; x++) {
      sum += changes[y * stride + x];
      coverage[y * width + x] = Math.round(255 * Math.min(Math.abs(sum), 1));
    }
  }
  return { left, top, width, height, coverage };
}
