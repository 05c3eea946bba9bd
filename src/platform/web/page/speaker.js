// Plays the synthesiser's samples, a frame's worth at a time, end to end.

import { hasGesture } from './gesture.js';
import { notify, program, view } from './program.js';

// Times are in seconds. Sound is made ahead by this much and the longest recent frame. More would
// be heard as lag, and less would break up.
const SPARE = 0.04;
const LONGEST_FRAME = 0.1;
const RECENT = 1;
const STALLED = 0.6; // a clock that stands for longer has stopped, whatever the state says
const SLOWEST_START = 3; // of a wireless device

/** A context, and the sound that is queued in it. */
class Output {
  context = new AudioContext({ sampleRate: rate });
  opened = seconds();
  hasPlayed = false;
  time = 0; // on the context's clock
  moved = -Infinity; // when that last changed
  next = 0; // the frame of that clock at which the samples run out
  /** @type {GainNode | undefined} all that is queued goes through it, while the output plays */
  queue;
  /** @type {{when: number, ahead: number, gap: number}[]} the clock against the page's, by frame */
  readings = [];

  constructor() {
    this.context.addEventListener('statechange', () => {
      // A call or an alarm pauses the game, as losing the focus does.
      if (`${this.context.state}` === 'interrupted' && this.queue) program.on_cancel();
      this.isPlaying();
    });
  }

  // What is queued when the output stops is dropped, or it would be heard late.
  isPlaying() {
    const { currentTime, state, destination } = this.context;
    if (currentTime !== this.time) [this.time, this.moved] = [currentTime, seconds()];
    const playing = state === 'running' && !document.hidden && seconds() - this.moved < STALLED;
    if (playing && !this.queue) {
      this.queue = new GainNode(this.context);
      this.queue.connect(destination);
      this.hasPlayed = true;
    } else if (!playing && this.queue) {
      this.queue.disconnect();
      [this.queue, this.readings, this.next, this.moved] = [undefined, [], 0, -Infinity];
    }
    return playing;
  }

  /**
   * A device takes a whole buffer at once, which may be a quarter of a second, so the clock climbs
   * in steps. The line through the tops of the steps says how much it could have taken by now.
   * Keeping ahead of that line suits any device, and spaces the tones as they were played.
   * @param {number} gap since the frame before
   */
  framesWanted(gap) {
    const now = seconds();
    this.readings = this.readings.filter(({ when }) => when > now - RECENT);
    this.readings.push({ when: now, ahead: this.time - now, gap: Math.min(gap, LONGEST_FRAME) });
    const taken = now + Math.max(...this.readings.map(({ ahead }) => ahead));
    const lead = SPARE + Math.max(...this.readings.map((reading) => reading.gap));
    if (this.next <= this.time * rate) this.next = Math.ceil((taken + SPARE / 2) * rate);
    return Math.max(Math.ceil((taken + lead) * rate) - this.next, 0);
  }

  /** @param {Float32Array} samples left and right by turns */
  play(samples) {
    if (!this.queue) return;
    const buffer = this.context.createBuffer(2, samples.length / 2, rate);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; i++) channel[i] = samples[2 * i + side];
    }
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.queue);
    source.start(this.next / rate);
    this.next += buffer.length;
  }
}

/** @type {Output | undefined} */
let output;
let rate = 0;
let lastAsked = 0;
/** @type {number | undefined} when to say that a gamepad has not started the sound */
let hintAt;

const seconds = () => performance.now() / 1000;
const ignore = () => undefined; // the next gesture tries again

// After a call or a change of device, Safari may never resume a context. A new one always starts.
function wake() {
  if (!rate || !window.AudioContext || output?.isPlaying()) return;
  if (output && hasGesture() && (output.hasPlayed || seconds() > output.opened + SLOWEST_START)) {
    output.context.close().catch(ignore);
    output = undefined;
  }
  output ??= new Output();
  output.context.resume().catch(ignore);
}

// Only some browsers let a gamepad start the sound.
export function wakeByPad() {
  wake();
  hintAt ??= seconds() + SLOWEST_START;
}

// A game's sound mixes with the user's own music, and obeys a phone's silent switch.
/** @type {Navigator & {audioSession?: {type: string}}} */
const { audioSession } = navigator;
if (audioSession) audioSession.type = 'ambient';

for (const name of ['keydown', 'pointerup', 'touchend', 'click']) {
  window.addEventListener(name, () => hasGesture() && wake(), { capture: true });
}

// A page is hidden before it enters the back-forward cache, too.
document.addEventListener('visibilitychange', () => {
  output?.isPlaying();
  output?.context[document.hidden ? 'suspend' : 'resume']().catch(ignore);
});

/** @type {Record<string, (...values: number[]) => number | void>} */
export const speaker = {
  frames_wanted(programRate) {
    rate = programRate;
    const gap = Math.min(seconds() - lastAsked, STALLED);
    lastAsked = seconds();
    // Unheard tones still run their course, so that they are not all heard at once later.
    if (!output?.isPlaying()) return Math.round(gap * rate);
    hintAt = undefined;
    return output.framesWanted(gap);
  },
  play(address, frames) {
    const samples = view(Float32Array, address, 2 * frames);
    output?.play(samples);
    if (seconds() > (hintAt ?? Infinity) && samples.some(Boolean)) {
      hintAt = Infinity;
      queueMicrotask(() => notify('For sound, press a key, click or tap once.'));
    }
  },
};
