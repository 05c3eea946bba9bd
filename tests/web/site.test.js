// The built site, as a visitor meets it.

import assert from 'node:assert/strict';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { PHONE, SITE } from './harness.js';
import { site, visit } from './visit.js';

const SCENE = 'arena w=400 h=300\ncircle x=100 y=150 r=20 vx=80\ncircle x=300 y=160 r=20\n';
const TABLE =
  'arena w=400 h=300 version=2\n' +
  'circle x=50 y=150 r=9 role=cue\ncircle x=300 y=150 r=70 role=target\n';
const LONG_FRAME = { tries: 1500, milliseconds: 200 };

// A ship that stops firing once it has scored, and flies about, is soon lost. It looks often enough
// to find the last screen while that still ignores the flying keys.
async function playToTheEnd(tab, fly) {
  for (let i = 0; i < 500 && !(await tab.shows(/Game over/)); i++) {
    await fly(Math.floor(i / 2));
    await tab.frames(4, 100);
    if (await tab.shows(/Choose an upgrade/)) await tab.page.locator('#mirror button').first().evaluate((each) => each.click());
  }
  await tab.expect(/top ten/, LONG_FRAME);
  await tab.audit();
}

test('the site is under 900 kB compressed, and carries its licences', async (t) => {
  let bytes = 0;
  for (const name of await readdir(SITE))
    bytes += gzipSync(await readFile(path.join(SITE, name))).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 900_000, `${bytes} bytes`);
  const notices = await readFile(path.join(SITE, 'licenses.txt'), 'utf8');
  assert.match(notices, /Open Font License[^]*musl/i);
});

visit(
  'keys play and score, and the score outlasts a reload',
  { viewport: { width: 640, height: 400 } },
  async (visitor) => {
    await visitor.context.addInitScript(() => {
      const start = AudioBufferSourceNode.prototype.start;
      AudioBufferSourceNode.prototype.start = function (when) {
        window.heard ||= this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
        start.call(this, when);
      };
    });
    const tab = await visitor.open();
    assert.ok(!(await tab.shows(/Quit/)));
    await tab.press('Enter');
    assert.match(await tab.link(), /^play\?seed=\d+$/);
    await tab.go('play?seed=1');
    const { keyboard } = tab.page;
    await tab.playUntilScored();
    await playToTheEnd(tab, async (turn) => {
      await keyboard.down('ArrowUp');
      await (turn % 3 ? keyboard.up('ArrowLeft') : keyboard.down('ArrowLeft'));
    });
    for (const key of ['ArrowLeft', 'ArrowUp']) await keyboard.up(key);
    assert.ok(await tab.page.evaluate(() => window.heard));
    await tab.press('w', 'a'); // as if still flying
    assert.equal(await (await tab.find('Your name', 'textbox')).inputValue(), 'Pilot');
    await tab.frames(10, 200);
    await keyboard.type('<b>Zxë');
    await tab.press('ArrowLeft', 'Backspace', 'o', 'Enter', 'Escape');
    const [, points] = (await tab.stored('scores')).match(
      /^scores version=3\nrun rules=3 points=(\d+) .* name="<b>Zoë"\nend\n$/,
    );
    await tab.reload();
    await tab.choose('Scores');
    await tab.expect(/<b>Zoë/);
    await tab.expect(new RegExp(Number(points).toLocaleString('en')));
  },
);

visit('a phone plays by touch, and types a name', PHONE, async (visitor) => {
  const tab = await visitor.open();
  await tab.choose('Run');
  await tab.go('play?seed=1');
  await tab.frames(2);
  const fire = { x: 335, y: 780 };
  const stick = (angle, push) => ({
    x: 100 + push * Math.cos(angle),
    y: 720 + push * Math.sin(angle),
  });
  await tab.fingers('touchStart', [stick(0, 0), fire]);
  await tab.playUntilScored();
  await tab.fingers('touchEnd', [{ ...fire, id: 1 }]);
  await playToTheEnd(tab, (turn) => tab.fingers('touchMove', [stick(turn, 80)]));
  await tab.fingers('touchEnd', []);
  await tab.frames(10, 200);
  await tab.choose('Your name', 'textbox');
  await tab.page.keyboard.insertText('Ana');
  await tab.reload();
  assert.match(await tab.stored('scores'), /points=[1-9].* name="Ana"/);
});

const CHALLENGER = {
  viewport: { width: 480, height: 360 },
  permissions: ['clipboard-read', 'clipboard-write'],
};

visit("one profile follows another's challenge, and answers it", CHALLENGER, async (visitor) => {
  const copied = async (tab) => {
    await tab.choose('Copy challenge link');
    await tab.expect(/copied/, { tries: 200 });
    return tab.page.evaluate(() => navigator.clipboard.readText());
  };
  const sender = await visitor.open();
  await sender.page.evaluate(() =>
    localStorage.setItem(
      'carom/scores.txt',
      'scores version=3\nrun rules=3 points=7 wave=1 seed=1 when=9 name="<b>Zoë & Al"\nend\n',
    ),
  );
  await sender.choose('Scores');
  await sender.choose('1. <b>Zoë');
  const [address, link] = (await copied(sender)).split('#');
  assert.equal(address, visitor.url);

  const other = await site.visitor(CHALLENGER);
  const taker = await other.open(link);
  await taker.expect(/Beat <b>Zoë & Al: 7/);
  assert.equal(await taker.page.locator('#mirror b').count(), 0);
  await taker.playUntilScored();
  await taker.expect(/You have passed <b>Zoë & Al/);
  assert.equal(await taker.link(), link);
  await taker.hide();
  await taker.go('scores');
  await taker.choose('1. Pilot');
  await taker.choose('Change name');
  await taker.choose('Change name', 'textbox'); // a click leaves the old name to be typed over
  await taker.page.keyboard.type('Web');
  await taker.press('Enter');
  await taker.choose('1. Web');
  const answer = await copied(taker);
  assert.match(await taker.stored('scores'), /^scores version=3\nrun .* seed=1 .*"Web"\nend\n$/);
  assert.deepEqual(other.problems, []);
  await other.context.close();

  // As the desktop copies it, and a chat passes it on.
  const message = `Ha! "#${answer.split('#')[1].replace('&beat', '\n&beat')}"`;
  await sender.page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await sender.press('Escape', 'Escape', 'Control+v');
  await sender.expect(/Beat Web: \d/, { tries: 200 });
  assert.equal(await sender.link(), answer.split('#')[1]);
  assert.doesNotMatch(await sender.stored('scores'), /Web/);
});

visit('a link opens a scene, and back and reload follow the address', {}, async (visitor) => {
  const tab = await visitor.open('lab/cradle?overlay=circles&broad=sap');
  await tab.expect(/\bsap\b|Sweep/);
  assert.equal(await tab.page.title(), 'cradle - Carom');
  await tab.press('b');
  const changed = await tab.link();
  assert.match(changed, /^lab\/cradle\?overlay=circles&broad=(?!sap)/);
  await tab.press('l', 'ArrowDown', 'Enter');
  assert.equal(await tab.link(), 'lab/fifty');
  await tab.go(-1);
  assert.equal(await tab.link(), 'scenes');
  await tab.go(-1);
  await tab.reload();
  assert.equal(await tab.link(), changed);
});

visit('a lesson is linked by its page, and solved by a finger', PHONE, async (visitor) => {
  const tab = await visitor.open('learn');
  await tab.choose('Rectangles');
  await tab.choose('Next');
  assert.equal(await tab.link(), 'learn/rectangles?page=2');
  await tab.reload();
  await tab.expect(/Four comparisons/);
  await tab.go(-1);
  assert.equal(await tab.link(), 'learn/rectangles');
  await tab.expect(/Page 1 of/);
  await tab.go(-1);
  assert.equal(await tab.link(), 'learn');
  await tab.go('learn/tiles/?page=5');
  // The box is at 200, 150, and belongs at 475, 125.
  const from = await tab.aim('Box', 'slider');
  await tab.fingers('touchStart', [from]);
  await tab.fingers('touchMove', [{ x: from.x + 100, y: from.y }]);
  const scale = 100 / ((await tab.expect(/Box \| x (?!200)(\d+)/))[1] - 200);
  await tab.fingers('touchMove', [{ x: from.x + 275 * scale, y: from.y - 25 * scale }]);
  await tab.fingers('touchEnd', []);
  await tab.expect(/Solved/);
  assert.match(await tab.stored('lessons'), /solved name="tiles"/);
});

visit('a bad link says why, and stays text', {}, async (visitor) => {
  const tab = await visitor.open('lab/%3Cimg+src=x%3E');
  await tab.expect(/'<img src=x>' is not a built-in scene/);
  await tab.expect(/Tables/);
  assert.equal(await tab.page.locator('img').count(), 1);
});

visit(
  'a scene is opened, dropped, linked and saved',
  { permissions: ['clipboard-read', 'clipboard-write'] },
  async (visitor) => {
    const tab = await visitor.open('scenes');
    const chooser = tab.page.waitForEvent('filechooser'); // early, since it takes a while to listen
    const button = await tab.aim('Open a file');
    await tab.tap(button); // and no frame: WebKit allows it only within the gesture
    await (
      await chooser
    ).setFiles({ name: 'my two.scene', mimeType: 'text/plain', buffer: Buffer.from(SCENE) });
    await tab.expect(/my two\.scene/, { tries: 200 });

    await tab.page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(['arena w=400 h=300\ncircle x=1 y=1 r=no\n'], 'bad.scene'));
      dispatchEvent(new DragEvent('drop', { dataTransfer }));
    });
    await tab.expect(/bad\.scene:2/, { tries: 200 });

    const download = tab.page.waitForEvent('download');
    await tab.press('Control+s');
    assert.equal(
      (await readFile(await (await download).path(), 'utf8')).match(/^circle /gm).length,
      2,
    );

    await tab.press('Escape');
    await tab.tap(await tab.aim('Copy link'));
    const link = (await tab.page.evaluate(() => navigator.clipboard.readText())).split('#')[1];
    await tab.expect(/copied/, { tries: 200 });
    assert.equal(new URLSearchParams(link.split('?')[1]).get('text'), SCENE);
    await (await visitor.open(link)).expect(/my two\.scene/);
  },
);

visit(
  'a finger clears a table, whose stars are kept and whose link replays it',
  { ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] },
  async (visitor) => {
    const tab = await visitor.open('tables');
    await tab.choose('1. Straight');
    assert.equal(await tab.link(), 'table/straight');
    await tab.frames(20);
    // Tries taps along the foot of the table, until one aims down the row of rocks.
    for (let x = 246; x < 380 && !(await tab.shows(/34[45]\.\d°/)); x += 8) {
      await tab.page.touchscreen.tap(x, 700);
      await tab.frames(1, 250);
    }
    const [, angle] = await tab.expect(/(34[45]\.\d)°/);
    await tab.choose('Strike');
    await tab.expect(/Play again/, { tries: 100, milliseconds: 100 });
    assert.match(await tab.stored('stars'), /name="straight" stars=3 strokes=1/);
    await tab.frames(5, 100);
    await tab.choose('Copy link');
    await tab.expect(/copied/, { tries: 200 });
    const link = (await tab.page.evaluate(() => navigator.clipboard.readText())).split('#')[1];
    assert.equal(link, `table/straight?strokes=${Number(angle)}:0.7`);
    await (await visitor.open(link)).expect(/Play it yourself/, { tries: 100, milliseconds: 100 });
    await (await visitor.open('tables')).expect(/3 of \d+/);
  },
);

visit('a dropped table is played, and its address holds its text', {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'mine.scene'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, TABLE);
  await tab.expect(/Strokes 0, par 1/, { tries: 200 });
  await tab.reload();
  await tab.expect(/mine\.scene/);
  const { width, height } = tab.page.viewportSize();
  await tab.page.mouse.move(0.6 * width, 0.55 * height);
  await tab.frames(20);
  await tab.page.mouse.click(0.6 * width, 0.55 * height);
  await tab.expect(/1 stroke, par 1/, { tries: 100, milliseconds: 100 });
  assert.equal(await tab.stored('stars'), null);
});

visit("two tabs keep each other's settings", {}, async (visitor) => {
  const [one, other] = [await visitor.open('settings'), await visitor.open('settings')];
  await one.press('ArrowLeft');
  const first = await one.stored('settings');
  await other.page.waitForFunction(() => localStorage.length > 0, null, { polling: 20 });
  await other.press('ArrowDown', 'ArrowLeft');
  const both = await other.stored('settings');
  assert.equal(both.match(/volume.*/)[0], first.match(/volume.*/)[0]);
  assert.notEqual(both, first);
});

visit('full or blocked storage plays on, and says so', {}, async (visitor) => {
  const tab = await visitor.open('settings');
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await tab.press('ArrowLeft');
  await tab.expect(/storage is full/);
  await visitor.context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await (await visitor.open('play')).expect(/storage is blocked/);
});

visit('a hidden tab pauses, and a gamepad resumes', {}, async (visitor) => {
  const tab = await visitor.open('play?seed=1');
  await tab.hide();
  await tab.expect(/Paused/);
  await tab.page.evaluate(() => {
    navigator.getGamepads = () => [null, { index: 1, buttons: [{ value: 1 }], axes: [0, 0] }];
  });
  await tab.frames(2);
  assert.ok(!(await tab.shows(/Resume/)));
});

visit('two gamepads take two seats, and one that is unplugged pauses', {}, async (visitor) => {
  const tab = await visitor.open('');
  // Each gamepad is a list of the buttons that are down, or null if it is not there.
  const hold = async (...pads) => {
    await tab.page.evaluate((all) => {
      const buttons = (down) => [0, 1, 2].map((i) => ({ value: down.includes(i) ? 1 : 0 }));
      navigator.getGamepads = () =>
        all.map((down, index) => down && { index, buttons: buttons(down), axes: [0, 0] });
    }, pads);
    await tab.frames(2, 250);
  };
  await hold([], [2]);
  await tab.expect(/2: gamepad/);
  await hold([0], []);
  await tab.expect(/P1: turn stick/);
  await tab.expect(/P2: turn stick/);
  await hold([], null);
  await tab.expect(/Player 2 has no gamepad/);
  await hold([], null, []);
  await tab.expect(/Player 2 has the gamepad/);
});

visit('the mouse fires and shields with its buttons in any order', {}, async (visitor) => {
  const tab = await visitor.open('play?seed=1');
  const { mouse } = tab.page;
  await tab.frames(2, 250);
  await mouse.move(480, 100);
  await mouse.down({ button: 'right' });
  await mouse.down();
  await mouse.up({ button: 'right' });
  await tab.expect(/\| [1-9][\d,]* \|/, { tries: 40, milliseconds: 100 });
  await mouse.up();
});

visit('a score has the local date', { timezoneId: 'America/Los_Angeles' }, async (visitor) => {
  const tab = await visitor.open('');
  const score = 'run rules=3 points=9 wave=1 seed=1 when=1801526400 name=A'; // 2 February in UTC
  await tab.page.evaluate(
    (line) => localStorage.setItem('carom/scores.txt', `scores version=3\n${line}\nend\n`),
    score,
  );
  await tab.go('scores');
  await tab.expect(/2027-02-01/);
});

visit('full screen follows F11, and the browser leaving it', {}, async (visitor) => {
  const tab = await visitor.open('settings');
  await tab.press('F11');
  await tab.page.waitForFunction(() => document.fullscreenElement, null, { polling: 20 });
  const toggle = await tab.find('Full screen', 'switch');
  assert.ok(await toggle.isChecked());
  await tab.page.evaluate(() => document.exitFullscreen());
  for (let i = 0; i < 200 && (await toggle.isChecked()); i++) await tab.frames(1, 250);
  assert.ok(!(await toggle.isChecked()));
});

visit(
  'WebGL shows the same picture after its context is lost',
  { webgl: true },
  async (visitor) => {
    const tab = await visitor.open('lab/cradle');
    await tab.press('Escape');
    await tab.frames(5);
    const before = await tab.page.screenshot();
    assert.ok(before.length > 10_000, 'it is not blank');
    await tab.page.evaluate(async () => {
      const canvas = document.querySelector('canvas');
      const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
      const next = (name) =>
        new Promise((done) => canvas.addEventListener(name, () => setTimeout(done)));
      extension.loseContext();
      await next('webglcontextlost');
      window.runFrames(1, 16);
      extension.restoreContext();
      await next('webglcontextrestored');
    });
    await tab.frames(2);
    assert.ok(before.equals(await tab.page.screenshot()));
  },
);

visit('searches far briefer than a step of the clock are still timed', {}, async (visitor) => {
  await visitor.context.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => Math.floor(now());
  });
  const tab = await visitor.open('lab/fifty?overlay=compare');
  await tab.frames(60);
  const times = [...(await tab.text()).matchAll(/, ([\d.]+) µs, /g)].map((found) => found[1]);
  assert.ok(times.length >= 5 && times.every((time) => time > 0), times.join());
});

visit("a storm takes the day's seed, and says why brute force crawls", {}, async (visitor) => {
  await visitor.context.addInitScript(() => (Date.now = () => Date.UTC(2027, 0, 31, 23, 30)));
  const tab = await visitor.open('play/storm');
  assert.equal(await tab.link(), 'play/storm?seed=20270131');
  await tab.expect(/2:59/, { tries: 400, milliseconds: 50 });
  await tab.press('b');
  await tab.expect(/Brute force: 3\d,\d{3},\d{3} checks a tick/);
  await tab.press('Escape');
  await tab.expect(/Resume/);
});

test('a browser that cannot run it is told so', async () => {
  const visitor = await site.visitor();
  await visitor.context.addInitScript(() => delete window.WebAssembly);
  const page = await visitor.context.newPage();
  await page.goto(visitor.url);
  await page.getByText('This browser cannot run Carom').waitFor();
  assert.ok(await page.getByText('Loading').isHidden());
  await visitor.context.close();
});

visit('a link sets the light theme, and F9 downloads figures', { webgl: true }, async (visitor) => {
  const tab = await visitor.open('lab/cradle?theme=light');
  const downloads = new Map();
  tab.page.on('download', (file) => downloads.set(file.suggestedFilename(), file.path()));
  await tab.press('F9');
  await tab.expect(/Downloaded figure-1\.png/);
  while (downloads.size < 2) await tab.page.waitForEvent('download');
  assert.match(await readFile(await downloads.get('figure-1.svg'), 'utf8'), /cradle<\/text>/);

  const cornerOf = (png) =>
    tab.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const context = new OffscreenCanvas(1, 1).getContext('2d');
        context.drawImage(image, -4, -4);
        return [...context.getImageData(0, 0, 1, 1).data];
      },
      [...png],
    );
  const saved = await cornerOf(await readFile(await downloads.get('figure-1.png')));
  assert.ok(Math.min(...saved) > 240, `${saved} is not pale`);
  assert.deepEqual(await cornerOf(await tab.page.screenshot()), saved);
});
