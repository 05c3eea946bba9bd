// Plays the synthesiser's samples, a frame's worth at a time, end to end.

import { view } from './program.js';

// How far ahead sound is made. More would be heard as lag, and less would break up in a slow frame.
const LEAD_SECONDS = 0.07;
const LONGEST_GAP_SECONDS = 0.5;

/** @type {AudioContext | undefined} */
let context;
let rate = 0;
let next = 0; // the frame of the context's clock at which the samples run out
let lastAsked = 0;

// A browser allows sound only after a key or a tap.
function wake() {
  if (!rate || !window.AudioContext || navigator.userActivation?.isActive === false) return;
  context ??= new AudioContext({ sampleRate: rate });
  if (context.state !== 'running') context.resume().catch(() => undefined); // the next key retries
}

for (const name of ['keydown', 'pointerup', 'gamepadconnected'])
  window.addEventListener(name, wake);

/** @type {Record<string, (...values: number[]) => number | void>} */
export const speaker = {
  frames_wanted(programRate) {
    rate = programRate;
    const gap = Math.min((performance.now() - lastAsked) / 1000, LONGEST_GAP_SECONDS);
    lastAsked = performance.now();
    // Unheard tones still run their course, so that they are not all heard at once later.
    if (context?.state !== 'running') return Math.round(gap * rate);
    next = Math.max(next, Math.ceil((context.currentTime + context.baseLatency) * rate));
    return Math.max(Math.ceil((context.currentTime + LEAD_SECONDS) * rate) - next, 0);
  },
  play(address, frames) {
    if (context?.state !== 'running') return;
    const samples = view(Float32Array, address, 2 * frames);
    const buffer = context.createBuffer(2, frames, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < frames; i++) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(next / rate);
    next += frames;
  },
};
