// Serves a built site as the plainest of hosts would, and drives it in Chromium.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

export const SITE =
  process.env.CAROM_SITE ?? new URL('../../build-web/site', import.meta.url).pathname;
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const FOLDER = '/some/folder/';
// No type for .wasm, which old hosts lack.
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
};

export async function serve() {
  const server = createServer(async (request, response) => {
    const name = request.url === FOLDER ? 'index.html' : path.basename(request.url);
    const body = await readFile(path.join(SITE, name)).catch(() => null);
    response.writeHead(body && request.url.startsWith(FOLDER) ? 200 : 404, {
      'Content-Type': TYPES[path.extname(name)] ?? 'application/octet-stream',
    });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  return { server, url: `http://127.0.0.1:${server.address().port}${FOLDER}` };
}

// Runs in the page. Frames come only when a test asks, so a slow machine changes no result.
export function takeOverFrames() {
  let waiting = [];
  let now;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  window.isReady = () => waiting.length > 0;
  window.runFrames = (count, milliseconds) => {
    now ??= performance.now();
    for (let i = 0; i < count; i++) {
      const due = waiting;
      waiting = [];
      now += milliseconds;
      due.forEach((callback) => callback(now));
    }
  };
}

// Runs in the page. All that a screen reader could say of it, with the latest notices.
function readAloud() {
  const said = ['aria-label', 'aria-valuetext', 'aria-description'];
  return [...document.querySelectorAll('#mirror *, #notices *')]
    .flatMap((each) => [
      each.children.length ? '' : each.textContent,
      ...said.map((name) => each.getAttribute(name)),
    ])
    .filter(Boolean)
    .join(' | ');
}

export class Tab {
  constructor(page, options) {
    this.page = page;
    this.touch = options.hasTouch;
  }

  async ready() {
    await this.page.waitForFunction(() => window.isReady(), null, { polling: 20 });
    await this.frames(2);
  }

  frames(count = 1, milliseconds = 1000 / 60) {
    return this.page.evaluate((values) => window.runFrames(...values), [count, milliseconds]);
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames();
    }
  }

  text() {
    return this.page.evaluate(readAloud);
  }

  async shows(pattern) {
    return (await this.text()).match(pattern);
  }

  // Runs frames until the page has this text.
  async expect(pattern, { tries = 20, milliseconds = 100 } = {}) {
    for (let i = 0; i < tries && !(await this.shows(pattern)); i++)
      await this.frames(1, milliseconds);
    const found = await this.shows(pattern);
    assert.ok(found, `no ${pattern} in: ${await this.text()}`);
    return found;
  }

  // The first widget whose name starts with these words.
  async find(words, role = 'button') {
    const name = new RegExp(`^${words.replace(/[^\w ]/g, '\\$&')}(\\W|$)`);
    const found = this.page.getByRole(role, { name }).first();
    for (let i = 0; i < 20 && !(await found.count()); i++) await this.frames(1, 100);
    assert.ok(await found.count(), `no ${role} ${words} in: ${await this.text()}`);
    return found;
  }

  // The middle of a widget, once it is in view and has been there long enough to be aimed at.
  async aim(words, role) {
    const found = await this.find(words, role);
    await found.evaluate((each) => {
      each.scrollIntoView({ block: 'nearest' });
      each.parentElement.dispatchEvent(new Event('scroll'));
    });
    await this.frames(2, 250);
    const { x, y, width, height } = await found.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  tap({ x, y }) {
    return this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  // With a finger or the mouse.
  async choose(words, role) {
    await this.tap(await this.aim(words, role));
    await this.frames();
  }

  // As a screen reader does, with no pointer.
  async activate(words, role) {
    await (await this.find(words, role)).evaluate((each) => each.click());
    await this.frames();
  }

  // Fails if axe finds anything serious. The elements are clear, so it cannot judge their contrast.
  async audit(where) {
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      window.axe.run({ resultTypes: ['violations'] }),
    );
    const faults = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
    assert.deepEqual(faults, [], `at ${where ?? (await this.link())}`);
  }

  focused() {
    return this.page.evaluate(
      () => document.activeElement.ariaLabel ?? document.activeElement.textContent,
    );
  }

  // Fires with the key, or with a finger that is already down, until the run has some points.
  async playUntilScored() {
    if (!this.touch) await this.page.keyboard.down(' ');
    await this.expect(/\| [1-9][\d,]* \| SHIELD/, { tries: 200, milliseconds: 250 });
    if (!this.touch) await this.page.keyboard.up(' ');
  }

  stored(name) {
    return this.page.evaluate((key) => localStorage.getItem(key), `carom/${name}.txt`);
  }

  // As a phone does before it closes a browser. No frame follows.
  hide() {
    return this.page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      delete document.hidden;
    });
  }

  // 'touchStart' and 'touchMove' put these fingers on the screen. 'touchEnd' lifts them, or all.
  async fingers(type, points) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = points.map(({ x, y, id }, index) => ({ x, y, id: id ?? index }));
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  link() {
    return this.page.evaluate(() => location.hash.slice(1));
  }

  // Undoing a step through the history takes the browser a moment.
  async expectLink(link) {
    const isThere = (wanted) => location.hash.slice(1) === wanted;
    await this.page.waitForFunction(isThere, link, { polling: 20, timeout: 5000 }).catch(() => {});
    assert.equal(await this.link(), link);
  }

  // Takes a link, or a step through the history. The program hears of either a moment later.
  async go(where) {
    await this.page.evaluate(
      (to) =>
        new Promise((arrived) => {
          addEventListener('popstate', () => arrived(), { once: true });
          if (typeof to === 'number') history.go(to);
          else location.hash = to;
        }),
      where,
    );
    await this.frames();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }
}

// A browser with its own storage. `problems` gathers console errors and requests to other hosts.
class Visitor {
  problems = [];

  constructor(context, url, options) {
    Object.assign(this, { context, url, options });
    context.on('weberror', (error) => this.problems.push(String(error.error())));
    context.on(
      'console',
      (message) => message.type() === 'error' && this.problems.push(message.text()),
    );
    context.on(
      'request',
      (request) => request.url().startsWith(url) || this.problems.push(request.url()),
    );
  }

  async open(link = '') {
    const tab = new Tab(await this.context.newPage(), this.options);
    await tab.page.goto(`${this.url}#${link}`);
    await tab.ready();
    return tab;
  }

  async openWithoutProgram() {
    const tab = new Tab(await this.context.newPage(), this.options);
    await tab.page.route('**/main.*.js', (route) =>
      route.fulfill({
        contentType: 'text/javascript',
        body: "document.getElementById('cover').hidden = true;",
      }),
    );
    await tab.page.goto(this.url);
    return tab;
  }
}

export async function launch() {
  const { server, url } = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  return {
    // Takes Playwright's context options. With `webgl`, an emulated GPU passes for a real one.
    // `host` is the address of a server that the test runs itself.
    async visitor({ webgl = false, host = url, ...options } = {}) {
      const context = await browser.newContext({
        viewport: { width: 960, height: 540 },
        ...options,
      });
      await context.addInitScript(takeOverFrames);
      await context.addInitScript((allowed) => {
        const get = HTMLCanvasElement.prototype.getContext;
        HTMLCanvasElement.prototype.getContext = function (kind, settings) {
          if (kind === 'webgl2' && !allowed) return null;
          return get.call(this, kind, { ...settings, failIfMajorPerformanceCaveat: false });
        };
      }, webgl);
      return new Visitor(context, host, options);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
