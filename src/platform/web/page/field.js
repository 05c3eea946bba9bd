// Text fields, which are the browser's own. The program counts places in bytes of UTF-8.

import { post, program } from './program.js';

/** @typedef {import('./exports.d.ts').Item} Item */

// An input method is part way through a word, which changing the field would break off.
let composing = false;
window.addEventListener('compositionstart', () => (composing = true), { capture: true });
window.addEventListener('compositionend', () => (composing = false), { capture: true });

/** @type {(text: string) => Uint8Array} */
const bytesOf = (text) => new TextEncoder().encode(text);

/** @type {(input: HTMLInputElement, id: number) => void} */
export function readField(input, id) {
  const [start, end] = [input.selectionStart, input.selectionEnd].map(
    (place) => bytesOf(input.value.slice(0, place ?? 0)).length,
  );
  post(input.value);
  program.web_set_text(id, start, end);
}

// The first tap or click only starts the typing, so that it still replaces an offered text.
/** @type {(input: HTMLInputElement, event: Event) => void} */
function keepOffer(input, event) {
  const offered = input.selectionStart === 0 && input.selectionEnd === input.value.length;
  if (!offered || !event.cancelable) return;
  event.preventDefault();
  input.blur();
  input.focus();
  input.select();
}

/** @type {(input: HTMLInputElement, item: Item, before: Item | undefined) => void} */
export function showField(input, { text = '', anchor = 0, caret = 0, most, numeric }, before) {
  if (!before) {
    composing = false;
    for (const name of ['touchend', 'mousedown']) {
      input.addEventListener(name, (event) => keepOffer(input, event), { once: true });
    }
    input.enterKeyHint = 'done';
    // Only Android has a minus sign among its keys for numbers.
    if (numeric && /Android/.test(navigator.userAgent)) input.inputMode = 'decimal';
    if (most) input.maxLength = most;
  }
  const same = input.value === text && anchor === before?.anchor && caret === before.caret;
  if (same || composing) return;
  const [start, end] = [Math.min(anchor, caret), Math.max(anchor, caret)].map(
    (place) => new TextDecoder().decode(bytesOf(text).subarray(0, place)).length,
  );
  if (input.value !== text) input.value = text;
  input.setSelectionRange(start, end);
}
