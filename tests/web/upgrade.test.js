// A player of the previous release, whose host then publishes this one over it.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { test } from 'node:test';
import { publish, startHost } from './host.js';
import { site } from './visit.js';

const RELEASE = new URL('release.sh', import.meta.url).pathname;
const SCENE = 'arena+w=400+h=300%0Acircle+x=100+y=150+r=20%0Acircle+x=300+y=160+r=20%0A';

// That release's widgets are not elements of the page, so this goes by keys and by position.
async function playRelease(tab) {
  const { keyboard, mouse } = tab.page;
  await tab.go('settings');
  await tab.press('ArrowLeft');

  await tab.go('table/straight');
  await mouse.move(683, 218);
  await tab.frames(2, 250);
  await mouse.click(683, 218);
  for (let i = 0; i < 100 && !(await tab.stored('stars')); i++) await tab.frames(1, 250);

  await tab.go('learn/tiles?page=5');
  await mouse.move(579, 202);
  await mouse.down();
  await mouse.move(823, 180);
  await tab.frames();
  await mouse.up();
  await tab.frames(2);

  await tab.go(`edit?text=${SCENE}`);
  await tab.press('Control+s', 'Enter');

  await tab.go('play?seed=1');
  await keyboard.down('Space');
  await tab.frames(30, 250);
  await keyboard.up('Space');
}

test('all that the previous release stored outlasts the upgrade', async (t) => {
  const host = await startHost(t);
  cpSync(execFileSync(RELEASE, { encoding: 'utf8' }).trim(), host.folder, { recursive: true });
  const visitor = await site.visitor({ host: host.url });
  t.after(() => visitor.context.close());
  const before = await visitor.open();
  await playRelease(before);
  await before.page.goto('about:blank'); // leaving keeps the score

  publish(t, host.folder, 1);
  const tab = await visitor.open();
  const isNew = () => tab.page.evaluate(() => window.scriptVersion === 1);
  assert.ok(!(await isNew()), "the browser's cache still has the release's page");
  const stored = await tab.page.evaluate(() => ({ ...localStorage }));
  await tab.reload();
  assert.ok(await isNew());

  await tab.go('settings');
  assert.equal(await (await tab.find('Volume', 'slider')).inputValue(), '60');
  await tab.go('tables');
  await tab.expect(/\b3 of \d+/);
  await tab.go('learn');
  await tab.expect(/Tiles, Solved/);
  await tab.go('scores');
  await tab.activate('Earlier');
  const [, points] = stored['carom/scores.txt'].match(/points=([1-9]\d*)/);
  await tab.expect(new RegExp(`\\b${Number(points).toLocaleString('en')}\\b`));
  await tab.go('lab/My+scene');
  await tab.expect(/Bodies 2\b/);
  assert.deepEqual(await tab.page.evaluate(() => ({ ...localStorage })), stored);
  assert.deepEqual(visitor.problems, []);
});
