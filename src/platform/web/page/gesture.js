// A browser does some things only just after a key, a click or a tap. A gamepad may not count.

import { notify } from './program.js';

export const hasGesture = () => navigator.userActivation?.isActive ?? true;

/** @param {string} deed such as "open a file" */
export function askForGesture(deed) {
  const message = `A browser will not ${deed} for a gamepad. Use a key, a click or a tap.`;
  queueMicrotask(() => notify(message)); // the program's call returns first
}
