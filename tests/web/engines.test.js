// One visit, with real keys and clicks, in each engine other than Chromium's.
// CAROM_PICTURES names a folder for screenshots of it.
//
// A driver starts a browser, and returns:
//   page                          goto, evaluate, screenshot, keyboard.down, up and press, and
//                                 mouse.click, as Playwright has them
//   pickFile(openChooser, file)   answers the file chooser, and fails if none opens
//   close()

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import { firefox } from './engines/firefox.js';
import { until } from './engines/until.js';
import { webkit } from './engines/webkit.js';
import { serve, Tab, takeOverFrames } from './harness.js';

const SCENE = new URL('../samples/v1.scene', import.meta.url).pathname;

// Runs in the page.
function watchForErrors() {
  window.problems = [];
  addEventListener('error', ({ message }) => window.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
  console.error = (error) => window.problems.push(String(error));
}

// Runs in the page.
function middleOfButton(words) {
  const buttons = [...document.querySelectorAll('#mirror button')];
  const box = buttons.find((each) => each.textContent.startsWith(words))?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

// WebKit's driver cannot run a script before the page's own, nor find an element by its role.
class PlainTab extends Tab {
  async ready() {
    await this.page.evaluate(watchForErrors);
    await this.page.evaluate(takeOverFrames);
    await until('the first frame', () => this.page.evaluate(() => window.isReady()));
    await this.frames(2);
  }

  // Puppeteer's own reload never ends if the page asks whether to leave, as it does in mid game.
  async leave(how) {
    await this.page.evaluate(how);
    const isNew = () => !window.isReady && document.readyState === 'complete';
    await until('the next page', () => this.page.evaluate(isNew).catch(() => false));
  }

  async reload() {
    await this.leave(() => void setTimeout(() => location.reload()));
    await this.ready();
  }

  async aim(words) {
    await this.frames(2, 250);
    const middle = await this.page.evaluate(middleOfButton, words);
    assert.ok(middle, `no button ${words} in: ${await this.text()}`);
    return middle;
  }

  // For what the browser does in its own time.
  eventually(pattern) {
    return this.expect(pattern, { tries: 400, milliseconds: 20 });
  }

  async hasNoProblems() {
    assert.deepEqual(await this.page.evaluate(() => window.problems), []);
  }
}

// What Ctrl+V gives on another page.
async function paste(tab) {
  const { page } = tab;
  await tab.leave(() => void setTimeout(() => location.assign('licenses.txt')));
  await page.evaluate(() => {
    document.body.replaceChildren(document.createElement('textarea'));
    document.querySelector('textarea').focus();
  });
  await page.keyboard.down('Control');
  await page.keyboard.press('v');
  await page.keyboard.up('Control');
  return until('the paste', () => page.evaluate(() => document.querySelector('textarea').value));
}

async function visit(name, { page, pickFile }, url) {
  const folder = process.env.CAROM_PICTURES;
  const picture = (of) => folder && page.screenshot({ path: `${folder}/${name}-${of}.png` });
  const tab = new PlainTab(page, {});
  await page.goto(url);
  await tab.ready();
  await picture('title');

  await tab.choose('Run');
  assert.match(await tab.link(), /^play\?seed=\d+$/);
  await tab.go('play?seed=1');
  await tab.playUntilScored();
  await picture('game');
  await tab.press('Escape');
  await tab.expect(/Paused/);
  await tab.hasNoProblems();

  await tab.reload();
  const [, points] = (await tab.stored('scores')).match(/ points=([1-9]\d*) .*seed=1 /);
  await tab.go('scores');
  await tab.expect(new RegExp(`1\\. Pilot\\D+${Number(points).toLocaleString('en')}\\b`));
  await picture('scores');

  // No frame follows either click: WebKit allows these only within the gesture.
  await tab.go('scenes');
  const open = await tab.aim('Open a file');
  await pickFile(() => tab.tap(open), SCENE);
  await tab.eventually(/Sample/);
  await tab.frames(2, 250);
  await picture('lab');
  await tab.press('Escape');
  await tab.tap(await tab.aim('Copy link'));
  await tab.eventually(/copied/);
  await picture('copied');
  await tab.hasNoProblems();

  const [address, link] = (await paste(tab)).split('#');
  assert.equal(address, url);
  assert.equal(new URLSearchParams(link.split('?')[1]).get('text'), await readFile(SCENE, 'utf8'));
}

for (const [name, start] of Object.entries({ WebKit: webkit, Firefox: firefox })) {
  const title = `${name} plays and scores, reloads, opens a file and copies a link`;
  test(title, { timeout: 300_000 }, async (t) => {
    const { server, url } = await serve();
    t.after(() => server.close());
    const driver = await start();
    t.after(() => driver.close());
    await visit(name, driver, url);
  });
}
