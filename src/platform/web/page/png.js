// Writes a PNG file. A canvas could, but a browser that resists fingerprinting makes that noise.

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const [BITS_PER_CHANNEL, RGBA] = [8, 6];

/** @param {number} value */
const bigEndian = (value) => [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);

/** @param {Uint8Array} bytes */
function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc;
}

/** @type {(name: string, contents: ArrayLike<number>) => Uint8Array<ArrayBuffer>} */
function chunk(name, contents) {
  const bytes = new Uint8Array(contents.length + 12);
  bytes.set([...bigEndian(contents.length), ...new TextEncoder().encode(name)]);
  bytes.set(contents, 8);
  bytes.set(bigEndian(crc32(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

/** @param {ImageData} image */
export async function encodePng({ width, height, data }) {
  const stride = 4 * width;
  const rows = new Uint8Array((1 + stride) * height); // each starts with 0, for no filter
  for (let y = 0; y < height; y++) {
    rows.set(data.subarray(y * stride, (y + 1) * stride), y * (1 + stride) + 1);
  }
  const packed = new Response(rows).body?.pipeThrough(new CompressionStream('deflate'));
  const chunks = [
    chunk('IHDR', [...bigEndian(width), ...bigEndian(height), BITS_PER_CHANNEL, RGBA, 0, 0, 0]),
    chunk('IDAT', new Uint8Array(await new Response(packed).arrayBuffer())),
    chunk('IEND', []),
  ];
  return new Blob([new Uint8Array(SIGNATURE), ...chunks], { type: 'image/png' });
}
