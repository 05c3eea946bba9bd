// The editor in a browser: its shortcuts, its storage, and the ways out that only a browser has.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './harness.js';

const site = await launch();
after(() => site.close());

test('work outlasts Back, a link and closing, and is kept', { timeout: 120_000 }, async () => {
  const visitor = await site.visitor({ viewport: { width: 900, height: 500 } });
  const tab = await visitor.open('edit');
  await tab.page.mouse.click(300, 250);
  await tab.press('Control+d', 'Control+a');
  await tab.expect(/2 bodies/);
  await tab.press('Control+z');
  await tab.expect(/Radius/);
  assert.ok(!(await tab.shows(/2 bodies/)));
  await tab.press('Control+Shift+Z', 'Control+a');
  await tab.expect(/2 bodies/);

  await tab.choose('Run');
  await tab.go(-1);
  await tab.expect(/2 bodies/);
  await tab.go('lab/cradle');
  await tab.choose('Cancel');
  const asked = tab.page.waitForEvent('dialog');
  await tab.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await tab.press('Control+s');
  await tab.page.keyboard.type('a/b <i>');
  await tab.press('Enter');
  await tab.expect(/Saved/);
  const later = await visitor.open('scenes');
  await later.choose('a/b <i>');
  await later.expect(/Bodies 2\b/);
  assert.deepEqual(visitor.problems, []);
  await visitor.context.close();
});
