// A backup goes from a browser to the desktop program, and on to another browser.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PHONE } from './harness.js';
import { site, visit } from './visit.js';

const ROOT = new URL('../..', import.meta.url).pathname;
const CAROM = path.resolve(ROOT, process.env.CAROM_BUILD ?? 'build', 'src/carom');
const SAMPLE = await readFile(path.join(ROOT, 'tests/samples/backup-v1.txt'));

async function openSettings(visitor) {
  const tab = await visitor.open();
  await tab.activate('Settings');
  return tab;
}

async function pick(tab, buffer) {
  const chooser = tab.page.waitForEvent('filechooser');
  await tab.choose('Import a backup');
  await (await chooser).setFiles({ name: 'b.txt', mimeType: 'text/plain', buffer });
}

async function importFile(tab, buffer) {
  await pick(tab, buffer);
  await tab.expect(/Import this backup/);
  await tab.activate('Import');
}

async function exportFile(tab) {
  const download = tab.page.waitForEvent('download');
  await tab.choose('Export a backup');
  return readFile(await (await download).path());
}

async function throughDesktop(input) {
  const home = await mkdtemp(path.join(tmpdir(), 'carom-'));
  const env = { ...process.env, XDG_DATA_HOME: home };
  execFileSync(CAROM, ['import', '-'], { env, input });
  const output = execFileSync(CAROM, ['export', '-'], { env });
  await rm(home, { recursive: true });
  return output;
}

// Runs in the page. It leaves room for the scenes and the settings, but not for the scores.
function fillStorage() {
  localStorage.setItem('room', 'x'.repeat(1800));
  for (let size = 1 << 22; size >= 16; size /= 2) {
    try {
      localStorage.setItem(String(size), 'x'.repeat(size));
    } catch {
      // Try half as much.
    }
  }
  localStorage.removeItem('room');
}

visit('a backup travels whole, or not at all', PHONE, async (visitor) => {
  const first = await openSettings(visitor);
  await pick(first, Buffer.from('arena w=9 h=9\n'));
  await first.expect(/b.txt:1: this is not a backup/);
  await importFile(first, SAMPLE);
  await first.expect(/Imported 16 settings/);
  const carried = await throughDesktop(await exportFile(first));

  const other = await site.visitor({});
  const second = await openSettings(other);
  await second.page.evaluate(fillStorage);
  await importFile(second, carried);
  await second.expect(/Nothing was imported. The browser's storage is full, so scores/);
  assert.doesNotMatch(await second.page.evaluate(() => Object.keys(localStorage).join()), /carom/);
  await second.page.evaluate(() => localStorage.clear());
  await importFile(second, carried);
  assert.equal(String(await exportFile(second)), String(SAMPLE));
  await other.context.close();
});
