// Keeps the address bar and the history in step with the program, which alone parses links.

import { element } from './elements.js';
import { notify, post, program, textAt } from './program.js';

const licenses = element('licenses', HTMLAnchorElement);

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

export function followAddress() {
  post(location.hash.slice(1));
  program.web_follow();
}

export function watchAddress() {
  window.addEventListener('hashchange', followAddress);
}

/** @type {Record<string, (...values: number[]) => void>} */
export const address = {
  set_address(start, length, newEntry) {
    const link = textAt(start, length);
    try {
      history[newEntry ? 'pushState' : 'replaceState'](null, '', urlOf(link));
    } catch {
      console.info('The browser refused to change the address.'); // Safari limits how often
    }
    const [place, name] = link.split('?')[0].split('/');
    const subject = new URLSearchParams(`name=${name ?? place}`).get('name');
    document.title = subject ? `${subject} - Carom` : 'Carom';
    licenses.hidden = link !== '';
  },
  copy_link(start, length) {
    copy(urlOf(textAt(start, length)));
  },
};
