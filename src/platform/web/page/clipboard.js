// The clipboard. A plain http site has none, and a frame or the user may refuse it.

import { askForGesture, hasGesture } from './gesture.js';
import { answer } from './mirror.js';
import { notify, post, program } from './program.js';

/**
 * Gives whether it was copied. The older command needs no permission, only a gesture.
 * @param {string} text
 */
async function write(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    let copied = false;
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
      copied = true;
    };
    document.addEventListener('copy', supply);
    document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return copied;
  }
}

/** @param {string} text */
export async function copyText(text) {
  if (!(await write(text))) notify('It could not be copied.');
}

/** @param {string} url */
export async function copyLink(url) {
  const byGesture = hasGesture();
  if (await write(url)) notify('The link has been copied.');
  else if (byGesture) prompt('Copy this link:', url);
  else askForGesture('copy a link');
}

export async function paste() {
  const byGesture = hasGesture();
  let text = null;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    await null; // the program's call returns first
    if (!byGesture) return askForGesture('paste a link');
    text = prompt('Paste the link here:');
  }
  if (text === null) return notify('Nothing was pasted.'); // a frame may be refused the prompt too
  post(text);
  program.web_paste();
  answer();
}
