// The mouse, its wheel, and fingers. A pen counts as a finger.

import { picture } from './elements.js';
import { program } from './program.js';

// As ../events.c numbers them.
const [DOWN, MOVE, UP, OTHER_DOWN] = [0, 1, 2, 3];

// A wheel reports pixels, lines or pages.
const UNITS_PER_NOTCH = [100, 3, 1];

/** @type {Set<number>} */
const fingers = new Set();

/** @type {(event: PointerEvent, phase: number) => void} */
function send(event, phase) {
  const { left, top } = picture.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top];
  if (event.pointerType === 'mouse') {
    if (phase !== DOWN || event.button === 0) program.on_mouse(phase, x, y);
    else if (event.button === 2) program.on_mouse(OTHER_DOWN, x, y);
    return;
  }
  if (phase === DOWN) fingers.add(event.pointerId);
  if (fingers.has(event.pointerId)) program.on_touch(phase, x, y, event.pointerId);
  if (phase === UP) fingers.delete(event.pointerId);
}

export function watchPointer() {
  picture.addEventListener('pointerdown', (event) => {
    picture.setPointerCapture(event.pointerId);
    send(event, DOWN);
  });
  picture.addEventListener('pointermove', (event) => send(event, MOVE));
  picture.addEventListener('pointerup', (event) => send(event, UP));
  picture.addEventListener('pointercancel', (event) => send(event, UP));
  picture.addEventListener(
    'wheel',
    (event) => {
      event.preventDefault();
      program.on_wheel(-event.deltaY / UNITS_PER_NOTCH[event.deltaMode]);
    },
    { passive: false },
  );
  // These would bring up a menu or a magnifier, or take the focus from the text field.
  for (const name of ['contextmenu', 'touchend']) {
    picture.addEventListener(name, (event) => event.cancelable && event.preventDefault());
  }
}
