// The keyboard, and typing a name, which on a phone needs a text field to bring the keys up.

import { element, picture } from './elements.js';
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
  [225, ['ShiftLeft']],
  [229, ['ShiftRight']],
];

// The program knows keys by their USB usage codes, and the browser by these names.
const USAGES = new Map(RUNS.flatMap(([first, run]) => run.map((code, i) => [code, first + i])));

// With Ctrl, on a screen that has a use for them. The rest stay the browser's.
const SHORTCUTS = /^([adyz]|shift)$/i;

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

// The field never starts empty, or deleting would change nothing in it and go unheard.
const PADDING = ' '.repeat(32);
const field = element('typing', HTMLInputElement);
let typed = PADDING;
let onTouch = false;

/** @type {(code: string, down: boolean, repeat?: boolean) => void} */
function send(code, down, repeat = false) {
  const usage = USAGES.get(code);
  if (usage) program.on_key(usage, down, repeat);
}

/** @param {string} code */
function tap(code) {
  send(code, true);
  send(code, false);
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

/** @param {KeyboardEvent} event */
function press(event) {
  onTouch = false;
  const code = event.code || event.key; // an on-screen key has no place
  if (event.ctrlKey || event.metaKey || event.altKey) {
    if (!event.altKey && event.key === 's') {
      event.preventDefault();
      if (!event.repeat) tap('F5');
    } else if (!event.altKey && SHORTCUTS.test(event.key) && program.web_takes_shortcuts()) {
      event.preventDefault();
      learn(event.key.toLowerCase(), code);
      program.on_shortcut(USAGES.get(code) ?? 0);
    }
  } else if (USAGES.has(code) && code !== 'F5' && !event.isComposing) {
    if (!event.shiftKey) learn(event.key, code);
    send(code, true, event.repeat);
    const spells = !field.hidden && ([...event.key].length === 1 || event.key === 'Dead');
    if (spells) field.focus();
    else event.preventDefault();
  }
}

// Input methods rewrite what they have typed, so only the difference can be trusted.
function readField() {
  const [before, now] = [[...typed], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === now[same]) same++;
  before.slice(same).forEach(() => tap('Backspace'));
  post(now.slice(same).join(''));
  program.on_text();
  typed = field.value;
}

export function watchKeys() {
  window.addEventListener('keydown', press);
  window.addEventListener('keyup', (event) => send(event.code || event.key, false));
  field.addEventListener('input', readField);
  // A phone shows its keyboard only for a focus that comes from within a tap.
  picture.addEventListener('pointerup', (event) => {
    onTouch = event.pointerType !== 'mouse';
    if (!field.hidden) field.focus();
  });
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
  set_typing(on) {
    if (field.hidden === !on) return;
    field.hidden = !on;
    field.value = typed = PADDING;
    if (!on) field.blur();
    else if (!onTouch) field.focus();
  },
};
