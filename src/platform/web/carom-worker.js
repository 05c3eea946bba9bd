// Carom's service worker. It keeps a whole copy of the site, and looks for a newer one on each
// visit. The page ends with a list of its files (see publish.py), and is stored only once they all
// are. So the stored page always works, and this script is the same for every version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Every site on a host sees the same caches, so each copy of Carom names its own.
const FOLDER = worker.registration.scope;
const CACHE = `carom ${FOLDER}`;
const PAGE = `${FOLDER}index.html`;

// After this long the stored version opens, while the download goes on for the next visit.
const PATIENCE_MS = 3000;

/** @type {(html: string) => Record<string, string> | undefined} each file's SHA-256, by name */
function filesOf(html) {
  const list = html.match(/<script id="files"[^>]*>([^<]+)<\/script>/);
  return list ? JSON.parse(list[1]) : undefined;
}

/** @type {(response: Response, hash: string) => Promise<boolean>} */
async function isIntact(response, hash) {
  const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  const digits = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0'));
  return digits.join('') === hash;
}

/** @type {(cache: Cache, name: string, hash: string) => Promise<void>} */
async function storeFile(cache, name, hash) {
  const stored = await cache.match(name);
  if (stored && (await isIntact(stored, hash))) return;
  // The browser's own cache may save a download, or may hold a file that was half published.
  for (const mode of /** @type {const} */ (['default', 'reload'])) {
    const response = await fetch(name, { cache: mode });
    if (await isIntact(response, hash)) return cache.put(name, response);
  }
  throw new Error(`${name} is missing or damaged`);
}

/**
 * Stores the version that the host's page belongs to, or else throws.
 * @param {Response} page
 */
async function storeVersion(page) {
  const html = await page.clone().text();
  const files = filesOf(html);
  if (!page.ok || !files) throw new Error('the page is missing or damaged');
  const cache = await caches.open(CACHE);
  const olderHtml = (await (await cache.match(PAGE))?.text()) ?? '';
  await Promise.all(Object.entries(files).map(([name, hash]) => storeFile(cache, name, hash)));
  if (html === olderHtml) return;
  await cache.put(PAGE, new Response(html, page));
  // The version before stays too, for a tab that is still playing it.
  const wanted = [PAGE, ...Object.keys({ ...files, ...filesOf(olderHtml) }).map((n) => FOLDER + n)];
  for (const { url } of await cache.keys()) {
    if (!wanted.includes(url)) await cache.delete(url);
  }
}

/** @type {(page: Response) => Promise<unknown>} one at a time, since each clears out old files */
const update = (page) => navigator.locks.request(CACHE, () => storeVersion(page));

/**
 * Whether the site has moved, or another page has taken its place. A page cut short is neither.
 * @param {Response} page
 */
async function isReplaced(page) {
  const html = await page.clone().text();
  return page.type === 'opaqueredirect' || (page.ok && /<\/html>/i.test(html) && !filesOf(html));
}

/** @param {string} url */
async function fetchLatest(url) {
  const page = await fetch(url, { cache: 'reload', redirect: 'manual' });
  if (!(await isReplaced(page))) await update(page);
  return page;
}

/** @param {string} url */
const findStored = (url) => caches.match(url, { cacheName: CACHE }).catch(() => undefined);

/** @param {FetchEvent} event */
async function openPage(event) {
  const latest = fetchLatest(event.request.url).catch((error) => {
    console.info('Carom could not look for a new version, or fetch all of it.', error);
  });
  event.waitUntil(latest);
  /** @type {Promise<void>} */
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const page = await Promise.race([latest, tooLate]);
  return page ?? (await findStored(PAGE)) ?? fetch(event.request);
}

worker.addEventListener('install', (event) => {
  worker.skipWaiting();
  event.waitUntil(fetch(PAGE, { cache: 'reload' }).then(update));
});

worker.addEventListener('activate', (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener('fetch', (event) => {
  const { request } = event;
  const [url] = request.url.split(/[?#]/);
  // Another folder, even one within this, may hold another copy of Carom.
  if (request.method !== 'GET' || new URL('.', url).href !== FOLDER) return;
  const isPage = request.mode === 'navigate' && (url === FOLDER || url === PAGE);
  event.respondWith(
    isPage ? openPage(event) : findStored(url).then((stored) => stored ?? fetch(request)),
  );
});
