import { readdirSync } from 'node:fs';
import { SITE } from './harness.js';

// A file's name in the site, with the hash that it gained.
export function builtName(name, folder = SITE) {
  return readdirSync(folder).find((each) => each.replace(/\.[\da-f]{10}\./, '.') === name);
}
