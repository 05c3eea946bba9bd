// Keeps the address bar and the history in step with the program, which alone parses links.

import { element } from './elements.js';
import { answer } from './mirror.js';
import { notify, post, program, textAt } from './program.js';

const licenses = element('licenses', HTMLAnchorElement);

// Each entry's state is its number, which tells Back from Forward. The browser is at `current`, and
// the program at `settled`. They differ while the program has not gone along with a move.
/** @type {number} */
let current = history.state ?? 0;
let settled = current;

/** @type {(() => void)[] | undefined} changes that wait for the browser to get back to `settled` */
let waiting;

/** @param {string} link */
function urlOf(link) {
  const url = new URL(location.href);
  url.hash = link;
  return url.href;
}

/** @param {string} url */
async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
    notify('The link has been copied.');
  } catch {
    setTimeout(() => prompt('Copy this link:', url)); // a plain http site has no clipboard
  }
}

async function paste() {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    await null; // the program's call returns first
    text = prompt('Paste the link here:'); // the user has refused, or the site is plain http
  }
  if (text === null) return;
  post(text);
  program.web_paste();
  answer();
}

/** @type {(url: string, newEntry: boolean) => void} */
function record(url, newEntry) {
  try {
    history[newEntry ? 'pushState' : 'replaceState'](current + Number(newEntry), '', url);
    current += Number(newEntry);
  } catch {
    console.info('The browser refused to change the address.'); // Safari limits how often
  }
}

/** @type {(link: string, newEntry: boolean) => void} */
function setAddress(link, newEntry) {
  record(urlOf(link), newEntry);
  settled = current;
  const [place, name] = link.split('?')[0].split('/');
  const subject = new URLSearchParams(`name=${name ?? place}`).get('name');
  document.title = subject ? `${subject} - Carom` : 'Carom';
  licenses.hidden = link !== '';
}

export function followAddress() {
  post(location.hash.slice(1));
  program.web_follow(current < settled);
  answer();
}

export function watchAddress() {
  window.addEventListener('popstate', () => {
    const changes = waiting;
    waiting = undefined;
    current = history.state ?? current + 1; // an entry with no number is a link just taken
    if (history.state === null) record(location.href, false);
    if (changes && current === settled) changes.forEach((change) => change());
    else followAddress();
  });
}

/** @type {Record<string, (...values: number[]) => void>} */
export const address = {
  set_address(start, length, newEntry) {
    const link = textAt(start, length);
    const change = () => setAddress(link, Boolean(newEntry));
    if (waiting) waiting.push(change);
    else change();
  },
  // Pushing the entry again would make some browsers' Back skip it, as they do to sites that trap.
  undo_travel() {
    if (current === settled) return;
    waiting = [];
    history.go(settled - current);
  },
  copy_link(start, length) {
    copy(urlOf(textAt(start, length)));
  },
  paste,
  copy_text(start) {
    navigator.clipboard?.writeText(textAt(start)).catch(() => notify('It could not be copied.'));
  },
};
