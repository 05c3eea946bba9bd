// The site where a browser, a device or another site makes things hard.

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { layoutOf } from '../../src/platform/web/page/pad-layouts.js';
import { visit } from './visit.js';

visit('text and figures are the same where a canvas reads as noise', {}, async (visitor) => {
  const pictures = async () => {
    const tab = await visitor.open('learn/circles');
    const screen = await tab.page.screenshot();
    const isPng = (download) => download.suggestedFilename().endsWith('.png');
    const saved = tab.page.waitForEvent('download', isPng);
    await tab.press('F9');
    return [screen, await readFile(await (await saved).path())];
  };
  const honest = await pictures();
  await visitor.context.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (x, y, width, height) => ({
      data: new Uint8ClampedArray(4 * width * height).map(() => 256 * Math.random()),
    });
    delete HTMLCanvasElement.prototype.toBlob;
  });
  (await pictures()).forEach((picture, i) => assert.ok(picture.equals(honest[i]), `picture ${i}`));
});

visit('the painter takes over from a lost WebGL context', { webgl: true }, async (visitor) => {
  const tab = await visitor.open('help');
  await tab.page.evaluate(async () => {
    const canvas = document.querySelector('canvas');
    canvas.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext();
    await new Promise((lost) => canvas.addEventListener('webglcontextlost', lost));
  });
  await tab.frames();
  assert.ok((await tab.page.screenshot()).length > 10_000, 'it is not blank');
  await tab.choose('Close');
  assert.equal(await tab.link(), '');
});

visit('a flood of addresses is spaced out, and the last one arrives', {}, async (visitor) => {
  const tab = await visitor.open('help');
  const changes = await tab.page.evaluate(() => {
    let count = 0;
    for (const name of ['pushState', 'replaceState']) {
      history[name] = (...values) => {
        count++;
        if (window.refusing) throw new DOMException('too often', 'SecurityError');
        History.prototype[name].apply(history, values);
      };
    }
    const press = (code) => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
    };
    const start = performance.now();
    for (let i = 0; i < 45; i++) {
      press('Escape');
      [...document.querySelectorAll('button')].find((b) => /^Scores/.test(b.textContent)).click();
    }
    return { count, seconds: (performance.now() - start) / 1000 };
  });
  assert.ok(changes.count > 50 && changes.count < 64 + 3.4 * changes.seconds, `${changes.count}`);
  await tab.expectLink('scores');
  await tab.page.evaluate(() => (window.refusing = true));
  await tab.press('Escape');
  await tab.page.waitForTimeout(400);
  await tab.page.evaluate(() => (window.refusing = false));
  await tab.expectLink('');
});

visit('it plays in a frame that has no storage or clipboard', { hasTouch: true }, async (guest) => {
  const host = createServer((request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(`<link rel="icon" href="data:,"><body style="margin: 0; height: 4000px">
      <iframe src="${guest.url}" width="800" height="500" style="border: 0"></iframe>`);
  }).unref();
  await new Promise((listening) => host.listen(0, '127.0.0.1', listening));
  const hostUrl = `http://localhost:${host.address().port}/`;
  await guest.context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('refused', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: refuse });
    addEventListener('copy', (event) => (window.copied = event.clipboardData.getData('text')));
  });
  const tab = await guest.open();
  const { page } = tab;
  await page.goto(hostUrl);
  const { keyboard, touchscreen } = page;
  tab.page = Object.assign(page.frames()[1], { keyboard, touchscreen });
  await tab.ready();
  await tab.expect(/storage is blocked/);
  const entries = await page.evaluate(() => history.length);
  await page.mouse.move(5, 250);
  await page.waitForTimeout(1000);
  await tab.expect(/Click here/);
  await tab.tap({ x: 5, y: 250 });
  assert.ok(await tab.page.evaluate(() => document.hasFocus()));
  await tab.page.focus('#licenses');
  await tab.press('Space', 'End');
  await tab.choose('Run');
  await tab.press('Space', 'ArrowDown', 'PageDown', 'Escape');
  await tab.choose('Copy link');
  await tab.expect(/has been copied/);
  assert.match(await tab.page.evaluate(() => window.copied), /#play\?seed=/);
  assert.deepEqual(await page.evaluate(() => [scrollY, history.length]), [0, entries]);
  guest.problems = guest.problems.filter((it) => it !== hostUrl && !/Clipboard API/.test(it));
  host.close();
});

visit('what needs a gesture tells a gamepad so', {}, async (visitor) => {
  await visitor.context.addInitScript(() => {
    Object.defineProperty(navigator.userActivation, 'isActive', { value: false });
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  const tab = await visitor.open('scenes');
  await tab.activate('Open a file');
  await tab.expect(/will not open a file for a gamepad/);
  await tab.go('settings');
  await tab.activate('Full screen', 'switch');
  await tab.expect(/Full screen will start at the next key/);
  await tab.go('lab/cradle');
  await tab.press('Escape');
  await tab.activate('Copy link');
  await tab.expect(/will not copy a link for a gamepad/);
});

test('a gamepad that the browser does not know reads as the standard one', () => {
  const [RIGHT_TRIGGER, START, UP, DOWN, LEFT, RIGHT] = [7, 9, 12, 13, 14, 15];
  // Gives the standard buttons that are down, and the axes, when these buttons and axes have moved.
  const plug = (count, rest) => {
    const state = (down, moved) => ({
      mapping: '',
      buttons: Array.from({ length: count }, (_, i) => ({ value: Number(down.includes(i)) })),
      axes: Object.assign([...rest], moved),
    });
    const read = layoutOf(state([], {}));
    const use = (down, moved) => {
      const { buttons, axes } = read(state(down, moved));
      return [buttons.flatMap((travel, i) => (travel > 0.5 ? [i] : [])), axes];
    };
    assert.deepEqual(use([], {}).flat().filter(Boolean), []);
    return use;
  };
  const xbox = plug(11, [0, 0, -1, 0, 0, -1, 0, 0]);
  assert.deepEqual(xbox([0, 7], { 0: 0.5, 4: -1 }), [[0, START], [0.5, 0, 0, -1]]);
  assert.deepEqual(xbox([], { 5: 1, 6: -1, 7: 1 })[0], [RIGHT_TRIGGER, DOWN, LEFT]);
  const withHat = plug(12, [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]);
  assert.deepEqual(withHat([9], { 9: -1 })[0], [START, UP]);
  assert.deepEqual(withHat([], { 9: -1 / 7 })[0], [DOWN, RIGHT]);
  const withThrottle = plug(12, [0, 0, 0, -1]);
  assert.deepEqual(withThrottle([0], { 1: -1 }), [[0], [0, -1]]);
});
