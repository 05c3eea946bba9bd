// Gamepads, which a browser offers as a state to be polled.

import { program } from './program.js';

const RUMBLE_MS = 140;

/** @type {Map<number, {buttons: number[], axes: number[]}>} */
const known = new Map();
let lastUsed = -1;

// A page in a frame may be refused them.
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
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
    const before = known.get(pad.index) ?? { buttons: [], axes: [] };
    const now = { buttons: pad.buttons.map((button) => button.value), axes: [...pad.axes] };
    known.set(pad.index, now);
    now.buttons.forEach((travel, button) => {
      if (travel === (before.buttons[button] ?? 0)) return;
      lastUsed = pad.index;
      program.on_pad_button(pad.index, button, travel);
    });
    now.axes.forEach((travel, axis) => {
      if (travel !== (before.axes[axis] ?? 0)) program.on_pad_axis(pad.index, axis, travel);
    });
  }
}

// A pad that lies on the desk should not buzz.
window.addEventListener('keydown', () => (lastUsed = -1));

export const pads = {
  /** @param {number} strength */
  rumble(strength) {
    const effect = { duration: RUMBLE_MS, strongMagnitude: strength, weakMagnitude: strength / 2 };
    const motor = connected().find((pad) => pad.index === lastUsed)?.vibrationActuator;
    motor?.playEffect('dual-rumble', effect).catch(() => undefined); // it may have no such motor
  },
};
