// Keeps an element over the picture for each widget and each piece of text, so that the browser can
// read the page aloud, search it and type in it. Only text fields can be seen.

import { element } from './elements.js';
import { readField, showField } from './field.js';
import { program, textAt } from './program.js';

/** @typedef {import('./exports.d.ts').Item} Item */
/** @typedef {import('./exports.d.ts').Outline} Outline */

// The tag for each kind of item, and its attributes.
/** @type {Record<Item['kind'], [string, Record<string, string>?]>} */
const FORMS = {
  plain: ['p'],
  heading: ['h2'],
  code: ['pre'],
  button: ['button'],
  toggle: ['button', { role: 'switch' }],
  choice: ['button'],
  slider: ['input', { type: 'range' }],
  field: ['input', { autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' }],
  // A screen reader passes the arrows to a slider, and speaks each new value.
  handle: ['div', { role: 'slider', 'aria-roledescription': '2D slider', 'aria-valuenow': '0' }],
  axis: ['input', { type: 'range' }],
  canvas: ['div', { role: 'application' }],
  picture: ['div', { role: 'img' }],
  scroll: ['div', { role: 'group' }],
  shortcut: ['div', { role: 'button' }],
  keys: ['p'],
};

const root = element('mirror', HTMLElement);
const notices = element('notices', HTMLDivElement);

/** @type {Map<string, HTMLElement>} by a widget's id, or by a text's kind and place in the order */
let elements = new Map();
/** @type {WeakMap<EventTarget, Item>} */
const items = new WeakMap();
let shown = { json: '', focus: 0, notices: 0, titles: [''], zoom: 1 };
let updating = false;

/** @type {(target: HTMLElement, name: string, value: unknown) => void} */
function setAttribute(target, name, value) {
  if (value === undefined || value === '') target.removeAttribute(name);
  else if (target.getAttribute(name) !== `${value}`) target.setAttribute(name, `${value}`);
}

/** @type {(...parts: (string | undefined)[]) => string} */
const joined = (...parts) => parts.filter(Boolean).join(', ');

/** @type {(target: HTMLElement, text: string) => void} */
function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

/** @type {(target: HTMLElement, item: Item, before: Item | undefined) => void} */
function showWidget(target, item, before) {
  const { kind, label, text, on, disabled } = item;
  const isButton = target instanceof HTMLButtonElement;
  const hasRange = kind === 'slider' || kind === 'axis';
  const hasValue = hasRange || kind === 'handle';
  const tabSkips = disabled || ['picture', 'scroll', 'axis'].includes(kind);
  // A name that holds a changing figure would be spoken again at each change.
  const value = hasValue || isButton || kind === 'field' ? '' : text;
  const attributes = {
    'aria-label': isButton ? '' : label,
    'aria-description': joined(value, item.details, item.help),
    'aria-keyshortcuts': item.keys,
    'aria-valuetext': hasValue ? text : '',
    'aria-checked': kind === 'toggle' ? Boolean(on) : '',
    'aria-pressed': kind === 'toggle' ? '' : kind === 'choice' ? Boolean(on) : on,
    'aria-disabled': disabled,
    tabindex: kind === 'shortcut' ? '' : tabSkips ? -1 : 0,
    min: item.low,
    max: hasRange ? item.high : '',
    step: hasRange ? item.step || 'any' : '',
  };
  for (const [name, wanted] of Object.entries(attributes)) setAttribute(target, name, wanted);
  if (isButton) setText(target, joined(label, text));
  if (kind === 'scroll') target.style.setProperty('--contents', `${item.high}px`);
  if (!(target instanceof HTMLInputElement)) return;
  if (kind === 'field') showField(target, item, before);
  else target.value = `${item.value}`;
}

/** @type {(target: HTMLElement, item: Item, before: Item | undefined) => void} */
function show(target, item, before) {
  const { style, classList } = target;
  [style.left, style.top, style.width, style.height] = [0, 1, 2, 3].map((i) =>
    item.box ? `${item.box[i]}px` : '',
  );
  classList.toggle('unplaced', !item.box);
  classList.toggle('selectable', Boolean(item.selectable));
  if (item.size) {
    style.font = `${item.size}px/${item.line}px carom${item.font}`;
    style.textAlign = ['left', 'center', 'right'][item.align ?? 0];
    style.whiteSpace = item.wraps ? 'pre-wrap' : 'pre';
  }
  if (item.kind === 'keys') setText(target, joined(item.label, item.text || item.keys, item.help));
  else if (item.id) showWidget(target, item, before);
  else setText(target, item.label);
}

/** @param {Item} item */
function create({ kind }) {
  const [tag, attributes = {}] = FORMS[kind];
  const made = document.createElement(tag);
  made.className = kind;
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

// An element that is already in its place is not moved, since that would lose a selection.
/** @param {Item[]} list */
function arrange(list) {
  /** @type {Record<string, number>} */
  const counts = {};
  const keys = list.map(({ id, kind, area }) => {
    const key = `${id ?? area} ${kind}`;
    counts[key] = (counts[key] ?? 0) + 1;
    return `${key} ${counts[key]}`;
  });
  const old = elements;
  elements = new Map(keys.map((key, i) => [key, old.get(key) ?? create(list[i])]));
  old.forEach((gone, key) => elements.has(key) || gone.remove());

  /** @type {Map<HTMLElement, Element>} */
  const latest = new Map();
  [...elements.values()].forEach((target, i) => {
    const [item, before] = [list[i], items.get(target)];
    const parent = elements.get(`${item.area} scroll 1`) ?? root;
    const place = latest.has(parent) ? latest.get(parent)?.nextSibling : parent.firstChild;
    if (place !== target) parent.insertBefore(target, place ?? null);
    latest.set(parent, target);
    items.set(target, item);
    if (item.kind === 'field' || JSON.stringify(item) !== JSON.stringify(before)) {
      show(target, item, before);
    }
    const scrolled = item.kind === 'scroll' && item.value !== before?.value;
    if (scrolled) target.scrollTop = item.value ?? 0;
  });
}

/** @param {number} id */
function focusOn(id) {
  const target = [...elements.values()].find((each) => items.get(each)?.id === id);
  // In another site's frame, it must not take the focus from that site.
  if (document.hasFocus()) target?.focus({ preventScroll: true });
}

/** @param {string} message */
function announce(message) {
  if (!message) return;
  notices.append(Object.assign(document.createElement('p'), { textContent: message }));
  if (notices.children.length > 2) notices.firstChild?.remove();
}

/** @param {string} json an Outline */
export function showOutline(json) {
  if (json === shown.json) return;
  /** @type {Outline} */
  const outline = JSON.parse(json);
  const headings = outline.items.filter((item) => item.kind === 'heading' && item.box);
  const titles = headings.slice(0, 2).map((item) => item.label); // of a screen, and of its page
  const focused = document.activeElement;
  updating = true;
  arrange(outline.items);
  if (outline.focus !== shown.focus || document.activeElement !== focused) focusOn(outline.focus);
  updating = false;
  announce(joined(...titles.filter((title) => !shown.titles.includes(title))));
  if (outline.notices !== shown.notices) announce(outline.notice);
  root.classList.toggle('light', Boolean(outline.light));
  root.style.setProperty('--zoom', `${outline.zoom}`);
  shown = { ...outline, json, titles };
}

export function updateMirror() {
  const address = program.web_outline();
  if (address) showOutline(textAt(address));
}

// Has the program act now on what it has been told. Returns whether a widget used the last input.
export function answer() {
  const used = program.web_answer();
  updateMirror();
  return Boolean(used);
}

/** @type {(name: string, work: (id: number, item: Item, target: HTMLElement) => void) => void} */
function listen(name, work) {
  /** @param {Event} event */
  const handle = ({ target }) => {
    const item = target instanceof HTMLElement && items.get(target);
    if (!item || !item.id || updating) return;
    work(item.id, item, target);
    answer();
  };
  root.addEventListener(name, handle, { capture: true }); // since `scroll` does not bubble
}

/** @type {(id: number, item: Item, target: HTMLElement) => void} */
function readInput(id, item, target) {
  if (!(target instanceof HTMLInputElement)) return;
  if (item.kind === 'field') readField(target, id);
  else program.web_set_value(id, target.valueAsNumber);
  shown.json = ''; // the program may have refused the change, which must then be undone
}

export function watchMirror() {
  listen('click', (id, item) => item.kind !== 'field' && program.web_press(id));
  listen('focusin', (id) => program.web_set_focus(id));
  listen('input', readInput);
  listen('compositionend', readInput);
  // The browser scrolls to what its search or a screen reader has come to.
  listen('scroll', (id, item, target) => {
    const moved = item.kind === 'scroll' && Math.abs(target.scrollTop - (item.value ?? 0)) > 1;
    if (moved) program.web_set_value(id, target.scrollTop / shown.zoom);
  });
  // A click that brings the user to the page, or that lands on text, leaves nothing focused.
  window.addEventListener('pointerup', () => {
    if (document.activeElement === document.body && getSelection()?.isCollapsed) {
      focusOn(shown.focus);
    }
  });
}
