// Asks the browser to keep the site, and what its user has made. It may refuse, and Carom plays on.

// These took effort, and are never written in mid flight, where Firefox's prompt would distract.
const WORTH_KEEPING = /^carom\/((scores|stars|lessons)\.txt|.*\.scene)$/;

let hasAsked = false;

export async function keepForOffline() {
  try {
    await navigator.serviceWorker.register('carom-worker.js');
  } catch (error) {
    console.info('Carom will need the network here.', error); // as on plain http
  }
}

/** @param {string} key of the item that has just been stored */
export function askForLastingStorage(key) {
  if (hasAsked || !WORTH_KEEPING.test(key)) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
