// One browser for a file of tests. No test may leave an error in the console.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launch } from './harness.js';

export const site = await launch();
after(() => site.close());

// A test with a visitor of its own.
export function visit(name, options, body) {
  test(name, { timeout: 120_000 }, async () => {
    const visitor = await site.visitor(options);
    try {
      await body(visitor);
      assert.deepEqual(visitor.problems, []);
    } finally {
      await visitor.context.close();
    }
  });
}
