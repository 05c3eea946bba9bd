// The keyboard. Its keys go to the program wherever the focus is, but for those that edit a field.

import { isField } from './elements.js';
import { answer } from './mirror.js';
import { post, program } from './program.js';

/** @type {(prefix: string, endings: string) => string[]} */
const series = (prefix, endings) => endings.split(' ').map((ending) => prefix + ending);

/** @type {[number, string[]][]} */
const RUNS = [
  [4, series('Key', 'A B C D E F G H I J K L M N O P Q R S T U V W X Y Z')],
  [30, series('Digit', '1 2 3 4 5 6 7 8 9 0')],
  [
    40,
    series('', 'Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash'),
  ],
  [51, series('', 'Semicolon Quote Backquote Comma Period Slash CapsLock')],
  [58, series('F', '1 2 3 4 5 6 7 8 9 10 11')],
  [73, series('', 'Insert Home PageUp Delete End PageDown')],
  [79, series('Arrow', 'Right Left Down Up')],
  [84, series('Numpad', 'Divide Multiply Subtract Add Enter 1 2 3 4 5 6 7 8 9 0 Decimal')],
  [100, ['IntlBackslash']],
  [224, series('', 'ControlLeft ShiftLeft AltLeft MetaLeft')],
  [228, series('', 'ControlRight ShiftRight AltRight MetaRight')],
];

// The program knows keys by their USB usage codes, and the browser by these names.
const USAGES = new Map(RUNS.flatMap(([first, run]) => run.map((code, i) => [code, first + i])));

// The keys that a text field has no use for.
const PAST_FIELD = /^(Enter|NumpadEnter|Escape|Tab|ArrowUp|ArrowDown|Page.*|Shift.*|F\d+)$/;

// Left to the browser, these would scroll a site that has this page in a frame.
const SCROLLS = /^(Space|Arrow.*|Page.*|Home|End)$/;

// F5 reloads a page, so Ctrl+S does what it does on the desktop.
const NAMES = new Map(
  Object.entries({
    F5: 'Ctrl+S',
    Escape: 'Esc',
    ShiftLeft: 'Left Shift',
    ShiftRight: 'Right Shift',
  }),
);

/** @type {Map<number | undefined, number | undefined>} */
const characters = new Map();

let shiftIsDown = false;
/** @type {Element | null} what had the focus at the latest fresh press */
let pressedOn = null;

/** @type {(code: string, down: boolean, repeat?: boolean) => void} */
function send(code, down, repeat = false) {
  const usage = USAGES.get(code);
  if (usage) program.on_key(usage, down, repeat);
  if (code.startsWith('Shift')) shiftIsDown = down;
}

/**
 * Notes what the user's layout prints on a key. The row of digits goes by its digits everywhere.
 * @type {(printed: string, code: string) => void}
 */
function learn(printed, code) {
  if (printed.length === 1 && !code.startsWith('Digit')) {
    characters.set(USAGES.get(code), printed.codePointAt(0));
  }
}

// The program's focus never rests on one of a handle's axes, so the browser works its arrows.
/** @param {EventTarget | null} target */
const isAxis = (target) => target instanceof HTMLElement && target.classList.contains('axis');

/**
 * Returns whether the key is the program's, and so not the browser's.
 * @type {(event: KeyboardEvent, code: string) => boolean}
 */
function press(event, code) {
  const typing = isField(event.target);
  if (!event.repeat) pressedOn = document.activeElement;
  // The program hears of these only so that it can say why they cannot be bound.
  if (/^(Control|Alt|Meta)/.test(code)) {
    send(code, true, event.repeat);
    return false;
  }
  if (isAxis(event.target) && code.startsWith('Arrow')) return false;
  if (event.isComposing || event.altKey || !USAGES.has(code)) return false;
  const commanded = event.ctrlKey || event.metaKey;
  // A key that was down before the field appeared, such as the one that fires, must not type in it.
  if (typing && !PAST_FIELD.test(code) && (commanded || !program.web_is_guarded())) {
    return pressedOn !== event.target;
  }
  // Shift may have gone down or up while the focus was outside the page.
  if (event.shiftKey !== shiftIsDown && !code.startsWith('Shift')) {
    send('ShiftLeft', event.shiftKey);
  }
  if (!event.shiftKey || code.startsWith('Key')) learn(event.key.toLowerCase(), code);
  if (commanded && !code.startsWith('Shift')) {
    if (code === 'KeyC' && getSelection()?.isCollapsed === false) return false;
    program.on_shortcut(USAGES.get(code) ?? 0);
    return answer();
  }
  send(code, true, event.repeat);
  if (event.repeat) return code !== 'F5';
  const used = answer();
  if (typing && event.key.length === 1) {
    post(event.key);
    program.web_type();
    answer();
  }
  return used || (code !== 'Tab' && code !== 'F5');
}

export function watchKeys() {
  window.addEventListener('keydown', (event) => {
    const code = event.code || event.key; // an on-screen key has no place
    const onLink = event.target instanceof HTMLAnchorElement;
    if (onLink ? SCROLLS.test(code) : press(event, code)) event.preventDefault();
  });
  window.addEventListener('keyup', (event) => {
    send(event.code || event.key, false);
    if (event.code.startsWith('Shift')) shiftIsDown = event.shiftKey; // the other may be down
    if (event.target instanceof HTMLButtonElement) event.preventDefault(); // or Space clicks it
  });
  window.addEventListener('blur', () => (shiftIsDown = false));
  /** @type {Navigator & {keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} */
  const { keyboard } = navigator;
  // A page in a frame is refused, and then learns the names as keys are pressed.
  keyboard?.getLayoutMap().then(
    (layout) => layout.forEach(learn),
    () => undefined,
  );
}

/** @type {Record<string, (value: number) => number | void>} */
export const keys = {
  key_name(usage) {
    const code = [...USAGES].find((entry) => entry[1] === usage)?.[0] ?? `key ${usage}`;
    post(NAMES.get(code) ?? code.replace('Arrow', '').replace('Numpad', 'Keypad '));
  },
  key_character: (usage) => characters.get(usage) ?? 0,
};
