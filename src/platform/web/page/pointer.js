// The mouse, its wheel, and fingers. A pen counts as a finger. They work the picture, whichever of
// the mirror's elements they land on, apart from a text field.

import { element, isField, isFramed, picture } from './elements.js';
import { answer } from './mirror.js';
import { notify, program } from './program.js';

// As ../events.c numbers them.
const [DOWN, MOVE, UP, CANCEL, OTHER_DOWN, OTHER_UP] = [0, 1, 2, 3, 4, 5];

// The bits of `buttons` in an event.
const [LEFT, RIGHT] = [1, 2];

// A wheel reports pixels, lines or pages.
const UNITS_PER_NOTCH = [100, 3, 1];

const HESITATION_MS = 1000; // whoever clicks sooner needs no invitation

const stage = element('stage', HTMLElement);

/** @type {Set<number>} those that are down on the picture */
const pointers = new Set();
let released = false;
let rightIsDown = false;

/** @type {(event: PointerEvent, phase: number) => void} */
function send(event, phase) {
  const { left, top } = picture.getBoundingClientRect();
  const [x, y] = [event.clientX - left, event.clientY - top];
  if (event.pointerType === 'mouse') program.on_mouse(phase, x, y);
  else program.on_touch(phase, x, y, event.pointerId);
}

/** @type {(event: Event) => boolean} */
const isOnText = ({ target }) =>
  isField(target) || (target instanceof Element && target.matches('.selectable'));

// A screen reader may act out a pointer before its click, at a place that means nothing.
/** @type {(event: PointerEvent) => boolean} */
const isActedOut = ({ pointerType, width, clientX, clientY, target }) =>
  width === 0 ||
  (pointerType === 'mouse' && document.elementFromPoint(clientX, clientY) !== target);

/** @param {PointerEvent} event */
function followRightButton(event) {
  if (event.pointerType !== 'mouse' || rightIsDown === Boolean(event.buttons & RIGHT)) return;
  rightIsDown = !rightIsDown;
  send(event, rightIsDown ? OTHER_DOWN : OTHER_UP);
}

/** @param {PointerEvent} event */
function press(event) {
  if (isField(event.target) || isActedOut(event)) return;
  if (!isOnText(event)) {
    getSelection()?.removeAllRanges();
    window.focus();
  }
  if (event.button === 0) {
    pointers.add(event.pointerId);
    send(event, DOWN);
  } else if (event.button === 2) {
    followRightButton(event);
  }
}

// While one of a mouse's buttons is held, a change of the other is reported as a move.
/** @param {PointerEvent} event */
function move(event) {
  const held = pointers.has(event.pointerId);
  if (held || event.pointerType === 'mouse') send(event, MOVE);
  if (held || rightIsDown) followRightButton(event);
  if (!rightIsDown || event.pointerType !== 'mouse') return;
  if (!(event.buttons & LEFT)) release(event, UP);
  else if (!held) press(event);
}

/** @type {(event: PointerEvent, phase: number) => void} */
function release(event, phase) {
  if (!pointers.delete(event.pointerId)) return;
  // A frame may be refused the focus until the finger lifts, since only that is a gesture.
  if (phase === UP && !document.hasFocus()) window.focus();
  send(event, phase);
  answer();
  released = true;
  setTimeout(() => (released = false));
}

// In a frame, the keys and the wheel belong to the site around it until the user clicks.
const isPassedOver = () => isFramed && !document.hasFocus();

/** @param {PointerEvent} event */
function inviteClick({ pointerType }) {
  if (pointerType !== 'mouse') return;
  setTimeout(() => isPassedOver() && notify('Click here to use the keyboard.'), HESITATION_MS);
}

export function watchPointer() {
  stage.addEventListener('pointerenter', inviteClick, { once: true });
  stage.addEventListener('pointerdown', press);
  window.addEventListener('pointermove', move);
  window.addEventListener('pointerup', (event) => {
    followRightButton(event);
    release(event, UP);
  });
  window.addEventListener('pointercancel', (event) => release(event, CANCEL));
  // The click that follows a release has been dealt with. Any other is a screen reader's.
  stage.addEventListener('click', (event) => released && event.stopPropagation(), true);
  stage.addEventListener(
    'wheel',
    (event) => {
      if (isPassedOver()) return;
      event.preventDefault();
      program.on_wheel(-event.deltaY / UNITS_PER_NOTCH[event.deltaMode]);
    },
    { passive: false },
  );
  // These would move the focus, start a selection, or bring up a menu or a magnifier.
  /** @param {Event} event */
  const prevent = (event) => event.cancelable && !isOnText(event) && event.preventDefault();
  for (const name of ['mousedown', 'contextmenu', 'touchstart']) {
    stage.addEventListener(name, prevent, { passive: false });
  }
}
