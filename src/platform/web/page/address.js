// Keeps the address bar and the history in step with the program, which alone parses links.

import { copyLink, copyText, paste } from './clipboard.js';
import { element, isFramed } from './elements.js';
import { answer } from './mirror.js';
import { post, program, textAt } from './program.js';

// Safari refuses more than 100 changes in 10 s. So after a burst, they are spaced out.
const BURST = 60;
const SPACING_MS = 300;

const licenses = element('licenses', HTMLAnchorElement);

// Each entry's state is its number, which tells Back from Forward. The browser is at `current`, and
// the program at `settled`. They differ while the program has not gone along with a move.
/** @type {number} */
let current = history.state ?? 0;
let settled = current;
let returning = false; // the browser is on its way back to `settled`

/** @type {{url: string, newEntry: boolean} | undefined} all the changes that wait, as one */
let pending;
let paidUntil = 0; // when the changes so far would have ended, had each been spaced out
let timer = 0;

/** @param {string} link */
function urlOf(link) {
  const url = new URL(location.href);
  url.hash = link;
  return url.href;
}

/**
 * Returns whether the browser allowed it. Some throw, and some only ignore the call.
 * @type {(url: string, newEntry: boolean) => boolean}
 */
function record(url, newEntry) {
  const number = current + Number(newEntry);
  paidUntil = Math.max(paidUntil, performance.now()) + SPACING_MS;
  try {
    history[newEntry ? 'pushState' : 'replaceState'](number, '', url);
  } catch {
    return false;
  }
  if (history.state !== number || location.href !== url) return false;
  current = number;
  return true;
}

function recordPending() {
  clearTimeout(timer);
  if (!pending || current !== settled) return;
  const mayGo = document.hidden || paidUntil - performance.now() < BURST * SPACING_MS;
  if (mayGo && record(pending.url, pending.newEntry)) {
    pending = undefined;
    settled = current;
  } else {
    timer = setTimeout(recordPending, SPACING_MS);
  }
}

/** @type {(link: string, newEntry: boolean) => void} */
function setAddress(link, newEntry) {
  if (!returning && current !== settled) {
    settled = current;
    pending = undefined; // it was for the entry that has been left
  }
  // In a frame, Back belongs to the site around it.
  pending = { url: urlOf(link), newEntry: !isFramed && (newEntry || Boolean(pending?.newEntry)) };
  recordPending();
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
    current = history.state ?? current + 1; // an entry with no number is a link just taken
    if (history.state === null) record(location.href, false);
    const returned = returning && current === settled;
    returning = false;
    if (returned) recordPending();
    else followAddress();
  });
  document.addEventListener('visibilitychange', recordPending);
}

/** @type {Record<string, (...values: number[]) => void>} */
export const address = {
  set_address: (start, length, newEntry) => setAddress(textAt(start, length), Boolean(newEntry)),
  // Pushing the entry again would make some browsers' Back skip it, as they do to sites that trap.
  undo_travel() {
    if (current === settled) return;
    returning = true;
    history.go(settled - current);
  },
  copy_link: (start, length) => copyLink(urlOf(textAt(start, length))),
  copy_text: (start) => copyText(textAt(start)),
  paste,
};
