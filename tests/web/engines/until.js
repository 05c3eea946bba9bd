import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE_MS = 60_000;

// Asks again and again until the answer is true, and returns it.
export async function until(what, ask) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const answer = await ask();
    if (answer) return answer;
  }
  assert.fail(`waited in vain for ${what}`);
}
