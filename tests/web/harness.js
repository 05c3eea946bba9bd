// Serves a built site as the plainest of hosts would, and drives it in Chromium.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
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
function takeOverFrames() {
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
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...values) => {
    const made = await instantiate(...values);
    window.carom = made.instance.exports;
    return made;
  };
  // Each line of text in the last picture, and where it is.
  window.linesShown = () => {
    const address = window.carom.web_describe();
    const bytes = new Uint8Array(window.carom.memory.buffer, address);
    const rows = new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0))).split('\n');
    return rows.filter(Boolean).map((row) => {
      const [x, y, text] = row.split('\t');
      return { x: Number(x), y: Number(y), text };
    });
  };
}

class Tab {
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

  lines() {
    return this.page.evaluate(() => window.linesShown());
  }

  async shows(pattern) {
    return (await this.lines())
      .map((line) => line.text)
      .join(' ')
      .match(pattern);
  }

  // Runs frames until the picture has this text.
  async expect(pattern, { tries = 20, milliseconds } = {}) {
    for (let i = 0; i < tries && !(await this.shows(pattern)); i++)
      await this.frames(1, milliseconds);
    const found = await this.shows(pattern);
    assert.ok(
      found,
      `no ${pattern} in: ${(await this.lines()).map((line) => line.text).join(' | ')}`,
    );
    return found;
  }

  // The uppermost line that starts with these words.
  async find(words) {
    await this.expect(words);
    return (await this.lines()).findLast((line) => line.text.startsWith(words));
  }

  // Taps or clicks on a piece of text.
  async choose(words) {
    const { x, y } = await this.find(words);
    await (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(2);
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

  // Takes a link, or a step through the history. The program hears of either a moment later.
  async go(where) {
    await this.page.evaluate(
      (to) =>
        new Promise((arrived) => {
          addEventListener('hashchange', () => arrived(), { once: true });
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
}

export async function launch() {
  const { server, url } = await serve();
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium',
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  });
  return {
    // Takes Playwright's context options. With `webgl`, an emulated card passes for a real one.
    async visitor({ webgl = false, ...options } = {}) {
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
      return new Visitor(context, url, options);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
