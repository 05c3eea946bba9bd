// Gamepads, which a browser offers as a state to be polled.

import { layoutOf } from './pad-layouts.js';
import { notify, program } from './program.js';
import { wakeByPad } from './speaker.js';

const RUMBLE_MS = 140;
const MOST_PADS = 8; // as in input.h

/** @typedef {import('./pad-layouts.js').State} State */

/** @type {Map<number, {read: (pad: Gamepad) => State, before: State}>} */
const known = new Map();

// A page in a frame may be refused them.
function connected() {
  try {
    const places = navigator.getGamepads().slice(0, MOST_PADS);
    return places.filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @param {Gamepad} pad */
function meet(pad) {
  if (pad.mapping !== 'standard') {
    notify("This gamepad's layout is a guess. You can change it under Settings, Controls.");
  }
  program.on_pad_found(pad.index);
  return { read: layoutOf(pad), before: { buttons: [], axes: [] } };
}

export function pollPads() {
  const present = connected();
  for (const index of known.keys()) {
    if (!present.some((pad) => pad.index === index)) {
      known.delete(index);
      program.on_pad_lost(index);
    }
  }
  for (const pad of present) {
    const { read, before } = known.get(pad.index) ?? meet(pad);
    const now = read(pad);
    known.set(pad.index, { read, before: now });
    now.buttons.forEach((travel, button) => {
      if (travel === (before.buttons[button] ?? 0)) return;
      if (travel === 1) wakeByPad();
      program.on_pad_button(pad.index, button, travel);
    });
    now.axes.forEach((travel, axis) => {
      if (travel !== (before.axes[axis] ?? 0)) program.on_pad_axis(pad.index, axis, travel);
    });
  }
}

export const pads = {
  /**
   * @param {number} index
   * @param {number} strength
   */
  rumble(index, strength) {
    const effect = { duration: RUMBLE_MS, strongMagnitude: strength, weakMagnitude: strength / 2 };
    const motor = connected().find((pad) => pad.index === index)?.vibrationActuator;
    motor?.playEffect('dual-rumble', effect).catch(() => undefined); // it may have no such motor
  },
};
