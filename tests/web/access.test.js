// The page as a screen reader, a keyboard and the browser's own tools meet it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { builtName } from './built.js';
import { PHONE } from './harness.js';
import { visit } from './visit.js';

const TOP = new URL('../..', import.meta.url).pathname;
const OUTLINES = path.resolve(TOP, process.env.CAROM_BUILD ?? 'build', 'tests/app/outlines');
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };
const NARROW = { ...CLIPBOARD, viewport: { width: 360, height: 560 } };

// Outlines of one screen that have the same sorts of item in the same nesting get one audit.
function structureOf({ screen, outline }) {
  const sorts = outline.items.map(({ kind, area, label, disabled }) =>
    [kind, Boolean(area), Boolean(label), disabled].join(),
  );
  return [screen, ...[...new Set(sorts)].sort()].join();
}

// The program is left out of the page, and its mirror is given what the walk of the screens saw.
visit('axe finds nothing serious on any screen', {}, async (visitor) => {
  const lines = execFileSync(OUTLINES, { cwd: TOP, encoding: 'utf8', maxBuffer: 1 << 28 });
  const visits = lines.match(/^\{.*/gm).map((line) => JSON.parse(line));
  const tab = await visitor.openWithoutProgram();
  for (const each of new Map(visits.map((one) => [structureOf(one), one])).values()) {
    await tab.page.setViewportSize({ width: each.width, height: each.height });
    await tab.page.evaluate(
      async ([mirror, json]) => (await import(`./${mirror}`)).showOutline(json),
      [builtName('mirror.js'), JSON.stringify(each.outline)],
    );
    assert.equal(await tab.page.locator('#mirror *').count(), each.outline.items.length);
    await tab.audit(each.name);
  }
});

visit("a phone's screen reader moves a handle both ways with no keys", PHONE, async (visitor) => {
  const tab = await visitor.open('learn/tiles?page=5');
  await (await tab.find('Box: y', 'slider')).fill('125');
  await (await tab.find('Box: x', 'slider')).fill('475');
  await tab.expect(/x 475, y 125/);
  await tab.expect(/Solved/);
  await tab.activate('Box: x', 'slider');
  await tab.expect(/x 475, y 125/);
  await tab.press('ArrowLeft');
  await tab.expect(/x 4[5-7]\d(?<!475), y 125/);
});

visit('a lesson is solved and a table cleared through the tree alone', {}, async (visitor) => {
  const tab = await visitor.open();
  const heard = (words) => tab.page.getByRole('log').getByText(words).count();
  await tab.activate('Learn');
  await tab.activate('Tiles');
  for (let page = 1; page < 5; page++) await tab.activate('Next');
  assert.ok(await heard('Nine squares'));
  const box = await tab.find('Box', 'slider');
  const place = async () => (await box.getAttribute('aria-valuetext')).match(/\d+/g).map(Number);
  await box.focus();
  while ((await place())[1] > 125) await tab.page.keyboard.press('ArrowUp');
  while ((await place())[0] < 475) await tab.page.keyboard.press('ArrowRight');
  await tab.expect(/Solved/);
  assert.ok(await heard('Challenge solved'));

  await tab.go('tables');
  await tab.activate('1. Straight');
  const [, angle] = await tab.expect(/One rock at ([\d.]+) degrees, 700 px/);
  await (await tab.find('Aim', 'slider')).fill(`${Number(angle)}`);
  await (await tab.find('Power', 'slider')).fill('60');
  await tab.frames(3, 250);
  await tab.activate('Strike');
  await tab.expect(/Play again/, { tries: 100 });
  assert.match(await tab.stored('stars'), /name="straight" stars=3/);
  await tab.audit();
});

visit('the two focuses follow each other, and Tab leads out', {}, async (visitor) => {
  const tab = await visitor.open();
  assert.equal(await tab.focused(), 'Run');
  await tab.press('ArrowDown');
  assert.match(await tab.focused(), /^(Easy|Normal|Hard)$/);
  await (await tab.find('Settings')).focus();
  await tab.press('Tab', 'Tab');
  assert.match(await tab.focused(), /^Two players/);
  await tab.press('Tab');
  assert.equal(await tab.focused(), 'Licences');
  await tab.press('Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Space');
  assert.equal(await tab.link(), 'settings');
  assert.equal(await tab.focused(), 'Volume');

  await tab.go('lab/cradle');
  await tab.choose('Tools');
  assert.equal(await tab.focused(), 'The world', 'a click leaves the keys with the canvas');
  await tab.press('Shift+Tab', 'Tab');
  assert.ok(await tab.page.evaluate(() => !document.activeElement.closest('#mirror')));
});

visit('a lesson can be searched, selected and copied', NARROW, async (visitor) => {
  const tab = await visitor.open('learn/tiles?page=6');
  const code = await tab.find('Code', 'group');
  assert.ok(await tab.page.evaluate(() => window.find('void tilemap_decompose')));
  await tab.press('Control+c');
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await copied(), 'void tilemap_decompose');

  const { x, y } = await tab.page.getByText('A map is one array').boundingBox();
  await tab.page.mouse.move(x + 1, y + 8);
  await tab.page.mouse.down();
  await tab.page.mouse.move(x + 250, y + 8);
  await tab.page.mouse.up();
  await tab.press('Control+c');
  assert.match(await copied(), /^A map is one array/);

  // The painted code goes along when the browser scrolls to something.
  const pictureAt = async (top) => {
    await code.evaluate((each, to) => {
      getSelection().removeAllRanges();
      each.scrollTop = to;
      each.dispatchEvent(new Event('scroll'));
    }, top);
    await tab.frames(2, 250);
    return tab.page.screenshot();
  };
  assert.ok(!(await pictureAt(0)).equals(await pictureAt(100)));
  assert.equal(await code.evaluate((each) => each.scrollTop), 100);
});

visit('a field takes an input method, a paste and the caret keys', CLIPBOARD, async (visitor) => {
  const tab = await visitor.open('edit');
  await tab.press('Space', 'Control+s');
  const session = await visitor.context.newCDPSession(tab.page);
  await session.send('Input.imeSetComposition', { text: 'たま', selectionStart: 2, selectionEnd: 2 });
  await tab.frames(2, 250);
  await tab.page.keyboard.insertText('玉');
  await tab.page.evaluate(() => navigator.clipboard.writeText('"Renée" '));
  await tab.press('Home', 'Control+v', 'End', 's', 'Enter');
  await tab.expect(/Saved ""Renée" 玉s"/);
});

visit("shortcuts work in any layout, and the rest are the browser's", {}, async (visitor) => {
  const tab = await visitor.open('edit');
  const takes = (key, code, ctrlKey = true) =>
    tab.page.evaluate(
      (keys) =>
        !document.activeElement.dispatchEvent(
          new KeyboardEvent('keydown', { ...keys, bubbles: true, cancelable: true }),
        ),
      { key, code, ctrlKey },
    );
  // With Caps Lock, in Russian, and where Dvorak has the letter.
  for (const [key, code] of [
    ['S', 'KeyS'],
    ['ы', 'KeyS'],
    ['s', 'Semicolon'],
  ]) {
    assert.ok(await takes(key, code), key);
    await tab.activate('Cancel');
  }
  assert.ok(!(await takes('f', 'KeyF')));
  assert.ok(!(await takes('F5', 'F5', false)));
  await tab.go('settings');
  assert.ok(!(await takes('s', 'KeyS')));
  await tab.activate('Controls');
  await tab.activate('Thrust');
  await tab.press('Control');
  await tab.expect(/browser keeps Ctrl, Alt and Command/);
  assert.ok(await takes('F5', 'F5', false));
  await tab.expect(/browser keeps F5/);
});

visit('reduced motion stops shake and flashes', { reducedMotion: 'reduce' }, async (visitor) => {
  const tab = await visitor.open('settings');
  assert.equal(await (await tab.find('Screen shake', 'slider')).inputValue(), '0');
  assert.ok(!(await (await tab.find('Flashes', 'switch')).isChecked()));
  await tab.choose('Flashes', 'switch');
  assert.ok(await (await tab.find('Flashes', 'switch')).isChecked(), 'one click is one press');
});

visit('a finger scrolls by text, and a cancelled pull plays no stroke', PHONE, async (visitor) => {
  const tab = await visitor.open('learn/tiles?page=6');
  await tab.page.setViewportSize(NARROW.viewport);
  const code = await tab.find('Code', 'group');
  const from = await tab.aim('Code', 'group');
  await tab.fingers('touchStart', [from]);
  for (const rise of [30, 90]) await tab.fingers('touchMove', [{ x: from.x, y: from.y - rise }]);
  await tab.fingers('touchEnd', []);
  await tab.frames(2, 250);
  const scrolled = await code.evaluate((each) => each.scrollTop);
  assert.ok(scrolled >= 90, `${scrolled}`);

  const balls = 'circle+x=200+y=150+r=9+role=cue%0Acircle+x=380+y=20+r=9+role=target';
  await tab.go(`table/middle?text=arena+w=400+h=300+version=2%0A${balls}%0A`);
  for (const [end, strokes] of [
    ['touchCancel', 0],
    ['touchEnd', 1],
  ]) {
    const { x, y } = await tab.aim('The table', 'application');
    await tab.fingers('touchStart', [{ x, y }]);
    await tab.fingers('touchMove', [{ x: x + 40, y: y + 60 }]);
    await tab.fingers(end, []);
    await tab.frames(3, 250);
    assert.equal((await tab.link()).includes('played='), strokes > 0, end);
  }
});

visit('the link to the licences covers nothing on the title screen', PHONE, async (visitor) => {
  const tab = await visitor.open();
  for (const size of ['320x568', '360x640', '568x280', '844x340', '1280x720']) {
    const [width, height] = size.split('x').map(Number);
    await tab.page.setViewportSize({ width, height });
    await tab.frames(3, 250);
    const covered = await tab.page.evaluate(() => {
      const link = document.getElementById('licenses').getBoundingClientRect();
      const meets = ({ left, right, top, bottom }) =>
        left < link.right && link.left < right && top < link.bottom && link.top < bottom;
      return [...document.querySelectorAll('#mirror button')]
        .filter((each) => meets(each.getBoundingClientRect()))
        .map((each) => each.textContent);
    });
    assert.deepEqual(covered, [], size);
  }
});
