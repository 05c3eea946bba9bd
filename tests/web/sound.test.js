// The page's speaker, with a pretended device whose clock the tests move. It needs no browser.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load, textAt } from '../../src/platform/web/page/program.js';

const RATE = 48_000;
const INBOX = 60_000 * 8;

const device = { now: 0, buffer: 0.01, allowed: true, context: undefined, played: [] };
const program = { pauses: 0, notices: [] };

class Context extends EventTarget {
  state = 'suspended';
  currentTime = 0;
  ran = 0;

  constructor() {
    super();
    device.context = this;
  }

  become(state) {
    this.state = state;
    this.dispatchEvent(new Event('statechange'));
  }

  // Like a real device, it takes a whole buffer at a time.
  run(seconds) {
    if (this.state !== 'running' || this.frozen) return;
    this.ran += seconds;
    while (this.currentTime < this.ran) this.currentTime += device.buffer;
  }

  resume = async () => device.allowed && this.state === 'suspended' && this.become('running');
  suspend = async () => this.become('suspended');
  close = async () => this.become('closed');
  createBuffer = (sides, length) => ({ length, getChannelData: () => new Float32Array(length) });
}

const pretended = {
  window: Object.assign(new EventTarget(), { AudioContext: Context }),
  document: new EventTarget(),
  navigator: { audioSession: { type: 'auto' } },
  AudioContext: Context,
  GainNode: class {
    connect = () => (this.connected = true);
    disconnect = () => (this.connected = false);
  },
  AudioBufferSourceNode: class {
    constructor({ currentTime, ran }, { buffer }) {
      this.connect = (queue) => (device.queue = queue);
      this.start = (start) => {
        const end = start + buffer.length / RATE;
        device.played.push({ start, end, late: start < currentTime, ahead: end - ran });
      };
    }
  },
};
for (const [name, value] of Object.entries(pretended)) {
  Object.defineProperty(globalThis, name, { value });
}
performance.now = () => 1000 * device.now;
WebAssembly.instantiate = async () => ({
  instance: {
    exports: {
      memory: { buffer: new Float32Array(INBOX).fill(0.5, 0, INBOX / 4).buffer },
      inbox_reserve: () => INBOX,
      web_notify: () => program.notices.push(textAt(INBOX)),
      on_cancel: () => program.pauses++,
    },
  },
});
await load();
const { speaker, wakeByPad } = await import('../../src/platform/web/page/speaker.js');

const pressKey = () => window.dispatchEvent(new Event('keydown'));

function setHidden(hidden) {
  document.hidden = hidden;
  document.dispatchEvent(new Event('visibilitychange'));
}

// Frames at 60 Hz, with every seventh one twice as long.
function run(seconds) {
  const played = (device.played = []);
  for (let frame = 1, end = device.now + seconds; device.now < end; frame++) {
    const step = (frame % 7 ? 1 : 2) / 60;
    device.now += step;
    device.context?.run(step);
    const frames = speaker.frames_wanted(RATE);
    if (frames) speaker.play(0, frames);
  }
  const follows = ({ start }, i) => !i || Math.abs(start - played[i - 1].end) < 1e-9;
  return {
    gaps: played.filter((each, i) => each.late || !follows(each, i)).length,
    heard: played.reduce((sum, { start, end }) => sum + end - start, 0),
    longest: Math.max(...played.map(({ start, end }) => end - start)),
    ahead: Math.max(...played.map(({ ahead }) => ahead)),
  };
}

test('a gamepad that cannot start the sound gets one hint', async () => {
  device.allowed = false;
  run(1);
  for (let press = 0; press < 3; press++) {
    wakeByPad();
    await run(4);
  }
  assert.deepEqual(program.notices, ['For sound, press a key, click or tap once.']);
  device.allowed = true;
});

test('sound mixes with other music, as a game should', () => {
  assert.equal(navigator.audioSession.type, 'ambient');
});

test('sound has no gaps and little lag, through changes to a buffer of any length', () => {
  pressKey();
  for (const buffer of [0.04, 0.08, 0.25, 0.01]) {
    device.buffer = buffer;
    run(1.5);
    const { gaps, heard, longest, ahead } = run(30);
    assert.equal(gaps, 0, `at ${buffer} s`);
    assert.ok(Math.abs(heard - 30) < 0.05, `${heard} s were played`);
    assert.ok(longest < 0.06, `tones are bunched by ${longest} s`);
    assert.ok(ahead < buffer + 0.08, `it lags by ${ahead} s at ${buffer} s`);
  }
});

for (const [name, interrupt, recover, pauses] of [
  ['a call', () => device.context.become('interrupted'), pressKey, 1],
  ['a frozen clock', () => (device.context.frozen = true), pressKey, 0],
  ['a hidden page', () => setHidden(true), () => setHidden(false), 0],
]) {
  test(`sound comes back after ${name}, with no backlog`, () => {
    program.pauses = 0;
    interrupt();
    run(0.7);
    assert.equal(device.queue.connected, false);
    assert.equal(run(5).heard, 0);
    assert.equal(program.pauses, pauses);
    recover();
    const { gaps, heard, ahead } = run(1);
    assert.ok(!gaps && heard > 0.95 && ahead < 0.1, `${[gaps, heard, ahead]}`);
  });
}
