// The C program, and its memory.

/** @type {import('./exports.d.ts').Exports} */
export let program;

/**
 * Compiles from bytes, since streaming would need the host to know the type of a .wasm file.
 * @param {BufferSource} code
 * @param {WebAssembly.Imports} imports
 */
export async function load(code, imports) {
  const { instance } = await WebAssembly.instantiate(code, imports);
  program = /** @type {typeof program} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * A view, which is good until the program next allocates. An address past 2 GB arrives negative.
 * @template View
 * @param {new (buffer: ArrayBuffer, offset: number, length: number) => View} Type
 * @param {number} address
 * @param {number} count
 */
export function view(Type, address, count) {
  return new Type(program.memory.buffer, address >>> 0, count);
}

/** @type {(address: number, length: number) => Uint8Array<ArrayBuffer>} */
export const bytesAt = (address, length) => view(Uint8Array, address, length);

/**
 * @param {number} address
 * @param {number} [length] without it, the text ends at a NUL
 */
export function textAt(address, length) {
  length ??= new Uint8Array(program.memory.buffer, address >>> 0).indexOf(0);
  return new TextDecoder().decode(bytesAt(address, length));
}

/**
 * Puts text or bytes in the program's inbox.
 * @param {string | Uint8Array} contents
 */
export function post(contents) {
  const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
  bytesAt(program.inbox_reserve(bytes.length), bytes.length).set(bytes);
}

/** @param {string} message */
export function notify(message) {
  post(message);
  program.web_notify();
}
