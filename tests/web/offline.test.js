// Publishing, installing, playing with no network, and new versions.

import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { chromium } from 'playwright-core';
import { builtName } from './built.js';
import { publish, startHost, temporaryFolder } from './host.js';
import { site, visit } from './visit.js';

// A test with a host that has version 1, and a visitor. The service worker waits `patience` ms for
// a new version: usually so long that a slow machine changes no result.
function hosted(name, { patience = 100_000 }, body) {
  test(name, { timeout: 120_000 }, async (t) => {
    const host = await startHost(t);
    const release = (version, at = '') => {
      publish(t, path.join(host.folder, at), version);
      const worker = path.join(host.folder, at, 'carom-worker.js');
      const script = readFileSync(worker, 'utf8');
      writeFileSync(worker, script.replace(/(?<=PATIENCE_MS = )\d+/, patience));
    };
    release(1);
    const visitor = await site.visitor({ host: host.url, viewport: { width: 480, height: 360 } });
    t.after(() => visitor.context.close());
    await visitor.context.addInitScript(() => {
      const { instantiate } = WebAssembly;
      WebAssembly.instantiate = (code, imports) => {
        window.programVersion = new Uint8Array(code).at(-1);
        return instantiate(code, imports);
      };
    });
    await body(visitor, host, release);
  });
}

async function expectVersion(tab, version) {
  const both = await tab.page.evaluate(() => [window.scriptVersion, window.programVersion]);
  assert.deepEqual(both, [version, version]);
}

async function kept(tab) {
  const isKept = () =>
    navigator.serviceWorker.controller?.scriptURL === new URL('carom-worker.js', location).href;
  await tab.page.waitForFunction(isKept, null, { polling: 20 });
  return tab;
}

// The browser's own cache is emptied too, or it could stand in for the service worker.
async function goOffline(host, tab) {
  host.down = true;
  await (await tab.page.context().newCDPSession(tab.page)).send('Network.clearBrowserCache');
}

const storedPrograms = (tab) =>
  tab.page.evaluate(async () => {
    const requests = await (await caches.open((await caches.keys())[0])).keys();
    return requests.filter(({ url }) => url.endsWith('.wasm')).length;
  });

test("writing over an older site removes that one's files, and nobody else's", (t) => {
  const [folder, fresh] = [temporaryFolder(t), temporaryFolder(t)];
  publish(t, folder, 1);
  const changed = builtName('elements.js', folder);
  const own = ['CNAME', 'main.js', 'notes.0123456789.js', changed];
  own.forEach((name) => writeFileSync(path.join(folder, name), 'mine'));
  publish(t, folder, 2);
  publish(t, fresh, 2);
  assert.deepEqual(readdirSync(folder).sort(), [...readdirSync(fresh), ...own].sort());

  writeFileSync(path.join(folder, 'index.html'), 'I like Carom');
  assert.throws(() => publish(t, folder, 3), /index\.html is not Carom's/);
  assert.equal(readFileSync(path.join(folder, 'index.html'), 'utf8'), 'I like Carom');
  assert.ok(existsSync(path.join(folder, builtName('carom.wasm', fresh))));
});

// A private window can install nothing, so this has a profile.
test('it can be installed from any path', { timeout: 120_000 }, async (t) => {
  const host = await startHost(t);
  publish(t, path.join(host.folder, 'my games'), 1);
  const context = await chromium.launchPersistentContext('', {
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
  });
  t.after(() => context.close());
  const page = await context.newPage();
  await page.route('**/main.*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.goto(`${host.url}my games/`);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send('Page.getInstallabilityErrors');
  assert.deepEqual(installabilityErrors, []);
  const { errors, manifest, data } = await session.send('Page.getAppManifest');
  assert.deepEqual(errors, []);
  assert.equal(manifest.scope, `${host.url}my%20games/`);
  const maskable = JSON.parse(data).icons.find(({ purpose }) => purpose === 'maskable').src;
  const apple = await page.locator('[rel=apple-touch-icon]').getAttribute('href');
  const widthOf = async (name) => (await createImageBitmap(await (await fetch(name)).blob())).width;
  assert.equal(await page.evaluate(widthOf, maskable), 512);
  assert.equal(await page.evaluate(widthOf, apple), 180);
});

hosted('after one visit it plays with no network', {}, async (visitor, host) => {
  const first = await kept(await visitor.open());
  assert.equal(host.asked.filter((name) => name.endsWith('.wasm')).length, 1);
  await goOffline(host, first);
  const tab = await visitor.open('play?seed=1');
  await tab.playUntilScored();
  await first.page.goto(`${host.url}index.html?from=home#tables`);
  await first.ready();
  await first.find('1. Straight');
  await first.page.goto(`${host.url}licenses.txt`);
  assert.match(await first.page.content(), /Open Font License/);
});

hosted('a new version comes with the next visit', {}, async (visitor, host, release) => {
  const playing = await kept(await visitor.open('play?seed=1'));
  const olderProgram = builtName('carom.wasm', host.folder);
  release(2);
  const other = await visitor.open();
  await expectVersion(other, 2);
  await goOffline(host, other);
  await playing.playUntilScored();
  await expectVersion(playing, 1);
  assert.ok(await playing.page.evaluate(async (name) => (await fetch(name)).ok, olderProgram));
  await other.reload();
  await expectVersion(other, 2);

  host.down = false;
  release(3);
  await other.reload();
  await expectVersion(other, 3);
  assert.equal(await storedPrograms(other), 2);
});

hosted('half a new version leaves the old one working', {}, async (visitor, host, release) => {
  const tab = await kept(await visitor.open());
  const cut = (file) => writeFileSync(file, readFileSync(file).subarray(0, 1000));
  for (const [name, spoil] of [
    ['carom.wasm', rmSync],
    ['carom.wasm', cut],
    ['index.html', cut],
    ['index.html', rmSync],
  ]) {
    release(2);
    spoil(path.join(host.folder, builtName(name, host.folder)));
    await tab.reload();
    await expectVersion(tab, 1);
  }
  release(2);
  await tab.reload();
  await expectVersion(tab, 2);
});

hosted('a slow download waits a visit', { patience: 200 }, async (visitor, host, release) => {
  const tab = await kept(await visitor.open());
  let open;
  host.gate = new Promise((resolve) => (open = resolve));
  release(2);
  const isDownloading = async () => (await navigator.locks.query()).held.length > 0;
  await tab.reload();
  while (!(await tab.page.evaluate(isDownloading))) await tab.frames();
  open();
  while (await tab.page.evaluate(isDownloading)) await tab.frames();
  await expectVersion(tab, 1);
  await goOffline(host, tab);
  await tab.reload();
  await expectVersion(tab, 2);
});

hosted('copies and other pages on one host are left alone', {}, async (visitor, host, release) => {
  const outer = await kept(await visitor.open());
  release(7, 'beta');
  const inner = await visitor.open();
  await inner.page.goto(`${host.url}beta/`);
  await expectVersion(await kept(inner), 7);
  for (const version of [2, 3]) {
    release(version);
    await outer.reload();
  }
  await goOffline(host, outer);
  await Promise.all([outer.reload(), inner.reload()]);
  await expectVersion(outer, 3);
  await expectVersion(inner, 7);

  host.down = false;
  for (const name of ['about.html', 'index.html']) {
    writeFileSync(path.join(host.folder, name), `<html>My own ${name}</html>`);
    await outer.page.goto(host.url + name);
    assert.equal(await outer.page.textContent('body'), `My own ${name}`);
  }
});

hosted('with no service worker, a reload brings a new version', {}, async (visitor, _, release) => {
  await visitor.context.addInitScript(() => {
    delete Navigator.prototype.serviceWorker; // as on plain http
    delete Navigator.prototype.storage;
  });
  await visitor.open();
  release(2);
  const tab = await visitor.open();
  await expectVersion(tab, 1);
  await tab.reload();
  await expectVersion(tab, 2);
  await solveLesson(tab);
  assert.deepEqual(visitor.problems, []);
});

async function solveLesson(tab) {
  await tab.go('learn/tiles?page=5');
  await (await tab.find('Box: y', 'slider')).fill('125');
  await (await tab.find('Box: x', 'slider')).fill('475');
  await tab.expect(/Solved/);
  assert.match(await tab.stored('lessons'), /tiles/);
}

visit('lasting storage is asked for when there is something to lose', {}, async (visitor) => {
  await visitor.context.addInitScript(() => {
    window.asked = 0;
    if (navigator.storage) navigator.storage.persist = async () => void window.asked++;
  });
  const tab = await visitor.open('settings');
  const asked = () => tab.page.evaluate(() => window.asked);
  await tab.press('ArrowLeft');
  await tab.go('play?seed=1');
  await tab.playUntilScored();
  assert.ok(await tab.stored('settings'));
  assert.equal(await asked(), 0);
  await tab.hide();
  assert.ok(await tab.stored('scores'));
  assert.equal(await asked(), 1);
});
