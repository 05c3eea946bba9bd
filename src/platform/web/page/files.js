// The browser's storage, downloads, and files that are picked or dropped.

import { element } from './elements.js';
import { askForGesture, hasGesture } from './gesture.js';
import { askForLastingStorage } from './offline.js';
import { bytesAt, notify, post, program, textAt } from './program.js';

// As ../page.h numbers them.
const [STORED, NOTHING, FULL, BLOCKED] = [0, 1, 2, 3];

const DOWNLOAD_MS = 60_000;

const picker = element('file', HTMLInputElement);
let pickingBackup = false;

/** @type {(file: File | undefined, backup: boolean) => Promise<void>} */
async function open(file, backup) {
  if (!file || !program.web_admit_file(file.size)) return;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) {
    notify(`${file.name}: cannot be read; expected a scene or a backup`);
    return;
  }
  post(file.name);
  program.web_name_file();
  post(new Uint8Array(bytes));
  program.web_open_file(backup);
}

/** @type {(name: string, contents: Blob) => void} */
export function download(name, contents) {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(contents);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

/** @type {(action: () => number | void) => number} */
function change(action) {
  try {
    return action() ?? STORED;
  } catch (error) {
    return error instanceof DOMException && error.name === 'QuotaExceededError' ? FULL : BLOCKED;
  }
}

/**
 * Removes the old item first, since storage may have no room for two.
 * @type {(key: string, newKey: string) => number}
 */
function rename(key, newKey) {
  const text = localStorage.getItem(key);
  if (text === null) return NOTHING;
  localStorage.removeItem(key);
  try {
    localStorage.setItem(newKey, text);
  } catch (error) {
    localStorage.setItem(key, text);
    throw error;
  }
  return STORED;
}

export function watchFiles() {
  picker.addEventListener('change', () => {
    open(picker.files?.[0], pickingBackup);
    picker.value = ''; // so that the same file can be picked again
  });
  window.addEventListener('dragover', (event) => event.preventDefault());
  window.addEventListener('drop', (event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0], false);
  });
}

/** @type {Record<string, (...values: number[]) => number | void>} */
export const files = {
  storage_read(key) {
    let text;
    try {
      text = localStorage.getItem(textAt(key));
    } catch {
      return BLOCKED;
    }
    post(text ?? '');
    return text === null ? NOTHING : STORED;
  },
  storage_list(prefix) {
    const start = textAt(prefix);
    try {
      const names = Object.keys(localStorage).filter((key) => key.startsWith(start));
      post(names.map((key) => `${key.slice(start.length)}\0`).join(''));
    } catch {
      post('');
    }
  },
  storage_write: (key, address, length) =>
    change(() => {
      localStorage.setItem(textAt(key), textAt(address, length));
      askForLastingStorage(textAt(key));
    }),
  storage_remove: (key) => change(() => localStorage.removeItem(textAt(key))),
  storage_rename: (key, newKey) => change(() => rename(textAt(key), textAt(newKey))),
  download: (name, address, length) => download(textAt(name), new Blob([bytesAt(address, length)])),
  pick_file(backup) {
    pickingBackup = Boolean(backup);
    if (hasGesture()) picker.click();
    else askForGesture('open a file');
  },
};
