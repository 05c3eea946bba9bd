// The ways to lose work that only a browser has: Back, a link, a reload, another tab, and a phone
// that closes a hidden page.

import assert from 'node:assert/strict';
import { visit } from './visit.js';

// Adds a circle in the editor.
async function place(tab, x) {
  await tab.frames(2, 250);
  await tab.tap({ x, y: 250 });
  await tab.frames();
}

async function expectBodies(tab, count) {
  await tab.press('Control+a');
  await tab.frames(1, 250);
  await tab.find(`${count} bodies`, 'heading');
}

async function saveAs(tab, name) {
  await tab.press('Control+s');
  await tab.page.keyboard.type(name);
  await tab.press('Enter');
  await tab.expect(/Saved/);
}

// Leaves the page as a phone would: hidden, and then gone with no further event.
async function kill(tab) {
  await tab.hide();
  await tab.page.evaluate(() => (Storage.prototype.setItem = () => {}));
  await tab.page.close();
}

visit('a scene outlasts Back, a link and closing, and is kept', {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.go('edit');
  await place(tab, 300);
  await tab.press('Control+d');
  await expectBodies(tab, 2);
  await tab.press('Control+z');
  await tab.expect(/Radius/);
  await tab.frames(1, 250);
  assert.equal(await tab.page.getByRole('heading', { name: '2 bodies' }).count(), 0);
  await tab.press('Control+Shift+Z');
  await expectBodies(tab, 2);

  await tab.choose('Run');
  await tab.go(-1);
  await tab.expect(/2 bodies/);
  for (const where of [-1, 'lab/cradle']) {
    await tab.go(where);
    await tab.choose('Cancel');
    await tab.expectLink('edit');
  }
  await tab.go(-1);
  await tab.expect(/Save your work/);
  await tab.page.evaluate(() => history.forward());
  await tab.expectLink('edit');
  await tab.press('Escape');
  await tab.expect(/2 bodies/);
  const asked = tab.page.waitForEvent('dialog');
  await tab.page.close({ runBeforeUnload: true });
  await (await asked).dismiss();

  await saveAs(tab, 'a/b <i>');
  const later = await visitor.open('scenes');
  await later.choose('a/b <i>');
  await later.expect(/Bodies 2\b/);
});

visit('a stored scene comes back as it was last saved', {}, async (visitor) => {
  const tab = await visitor.open('edit');
  await place(tab, 200);
  await saveAs(tab, 'mine');
  await place(tab, 300);
  await tab.press('Control+s');
  assert.equal(await tab.link(), 'edit/mine');
  await tab.reload();
  await expectBodies(tab, 2);
  await tab.go('lab/cradle');
  await tab.go(-1);
  await expectBodies(tab, 2);

  // A download is a copy, so the change is still unsaved.
  await tab.press('Control+d', 'Escape');
  await tab.activate('Menu');
  await tab.activate('Save as');
  const download = tab.page.waitForEvent('download');
  await tab.activate('Download');
  await download;
  await tab.go('lab/cradle');
  await tab.expect(/Save your work/);
});

visit('two tabs that save one scene are asked, and keep both', {}, async (visitor) => {
  const one = await visitor.open('edit');
  await place(one, 200);
  await saveAs(one, 'mine');
  const other = await visitor.open('edit/mine');
  await other.activate('Circle');
  await place(other, 300);
  await other.press('Control+s');
  // One tab's storage follows another's a moment later.
  const hasBoth = () => Object.values(localStorage).some((text) => /circle[^]*circle/.test(text));
  await one.page.waitForFunction(hasBoth, null, { polling: 20 });
  await place(one, 400);
  await one.press('Control+s');
  await one.activate('Keep both');
  await one.go('scenes');
  assert.equal(await one.page.getByRole('button', { name: /^mine/ }).count(), 2);
});

visit('a draft and a score are stored as the page is hidden', {}, async (visitor) => {
  const editing = await visitor.open('edit');
  await place(editing, 200);
  await place(editing, 300);
  await kill(editing);
  const tab = await visitor.open('edit');
  await tab.activate('Open');
  await expectBodies(tab, 2);

  const playing = await visitor.open('play?seed=1');
  if (await playing.shows(/Open your draft/)) await playing.activate('Cancel');
  await playing.playUntilScored();
  assert.equal(await playing.stored('scores'), null);
  await kill(playing);
  await tab.page.waitForFunction(() => localStorage['carom/scores.txt'], null, { polling: 20 });
  await tab.go('scores'); // which shows what another tab has won
  await tab.expect(/Pilot/);
});

visit('Back closes a dialog, pauses a run, and asks before ending it', {}, async (visitor) => {
  const tab = await visitor.open();
  await tab.go('play?seed=1');
  await tab.playUntilScored();
  await tab.go(-1);
  await tab.expect(/Resume/);
  await tab.expectLink('play?seed=1');
  await tab.go(-1);
  await tab.expect(/Leave this run/);
  await tab.audit();
  await tab.press('Escape');
  await tab.expectLink('play?seed=1');
  assert.equal(await tab.stored('scores'), null);

  const lab = await visitor.open();
  await lab.go('lab/cradle');
  await lab.press('Escape');
  await lab.go(-1);
  await lab.expectLink('lab/cradle');
  assert.ok(!(await lab.shows(/Resume/)));
  await lab.go(-1);
  await lab.expect(/Billiards under fire/);
});

visit(
  'a run is offered after its tab is closed, and after a reload',
  { viewport: { width: 480, height: 400 } },
  async (visitor) => {
    const link = 'play?seed=1&difficulty=hard&sector=2';
    const closed = await visitor.open(link);
    for (let i = 0; i < 50 && !(await closed.stored('runs')); i++) await closed.frames(1, 250);
    await closed.page.close();

    const tab = await visitor.open();
    await tab.expect(/Sector 2 · 2 ships/);
    await tab.audit();
    await tab.choose('Continue');
    await tab.expectLink(link);

    await tab.reload();
    await tab.expect(/This run is saved/);
    await tab.audit();
    await tab.choose('Continue');
    await tab.expect(/SHIELD/);
    await tab.frames(8, 250);
    assert.match(await tab.stored('runs'), /^runs version=1\nrun .* revision=3 .*\nend\n$/);
  },
);

visit("a reload keeps a table's strokes", {}, async (visitor) => {
  const tab = await visitor.open('table/rack');
  await tab.frames(3, 250);
  await tab.activate('Strike');
  await tab.expect(/Strokes 1/);
  const link = await tab.link();
  assert.match(link, /^table\/rack\?played=/);
  await tab.reload();
  await tab.expect(/Strokes 1/);
  assert.equal(await tab.link(), link);
});
