// The few system calls that the C library makes: clocks, messages and exit. There are no files.

import { textAt, view } from './program.js';

const [SUCCESS, BAD_DESCRIPTOR, NOT_SUPPORTED] = [0, 8, 52];
const REAL_TIME = 0;

let line = '';
let lastMessage = '';
let step = 0;

// Browsers round their clocks on purpose, and do not say by how much.
function measureStep() {
  const steps = [];
  for (let last = performance.now(); steps.length < 5;) {
    const now = performance.now();
    if (now > last) steps.push(now - last);
    last = now;
  }
  return Math.min(...steps);
}

/** @type {(address: number, milliseconds: number) => number} */
function giveTime(address, milliseconds) {
  view(BigUint64Array, address, 1)[0] = BigInt(Math.round(milliseconds * 1e6));
  return SUCCESS;
}

/** @type {Record<string | symbol, (...values: number[]) => number>} */
const calls = {
  clock_time_get: (clock, _precision, result) =>
    giveTime(result, clock === REAL_TIME ? Date.now() : performance.now()),
  clock_res_get: (_clock, result) => giveTime(result, (step ||= measureStep())),
  fd_write(_descriptor, pieces, count, written) {
    const spans = view(Uint32Array, pieces, 2 * count);
    let total = 0;
    for (let i = 0; i < spans.length; i += 2) {
      line += textAt(spans[i], spans[i + 1]);
      total += spans[i + 1];
    }
    if (line.endsWith('\n')) {
      console.info(line.trimEnd());
      lastMessage = line.replace(/^carom: /, '').trimEnd();
      line = '';
    }
    view(Uint32Array, written, 1)[0] = total;
    return SUCCESS;
  },
  fd_prestat_get: () => BAD_DESCRIPTOR,
  environ_sizes_get(count, bytes) {
    view(Uint32Array, count, 1)[0] = view(Uint32Array, bytes, 1)[0] = 0;
    return SUCCESS;
  },
  environ_get: () => SUCCESS,
  proc_exit() {
    throw new Error(lastMessage);
  },
};

export const wasi = new Proxy(calls, { get: (_, name) => calls[name] ?? (() => NOT_SUPPORTED) });

// What the C library cannot ask for.
export const timeZone = {
  /** @param {number} when in seconds since 1970 */
  seconds_ahead_of_utc: (when) => -60 * new Date(1000 * when).getTimezoneOffset(),
};
