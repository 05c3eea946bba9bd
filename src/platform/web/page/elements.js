// The parts of index.html.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} Type
 */
export function element(id, Type) {
  const found = document.getElementById(id);
  if (!(found instanceof Type)) throw new Error(`the page has no #${id}`);
  return found;
}

// Whether the page is inside another, as on a site that hosts games.
export const isFramed = window.parent !== window;

export let picture = element('picture', HTMLCanvasElement);

/** @param {HTMLCanvasElement} canvas */
export function replacePicture(canvas) {
  picture.replaceWith(canvas);
  picture = canvas;
}

/** @type {(width: number, height: number) => void} */
export function sizePicture(width, height) {
  // Setting either clears the canvas and its buffers, even to the value that it has.
  if (picture.width !== width) picture.width = width;
  if (picture.height !== height) picture.height = height;
}

/** @type {(target: EventTarget | null) => boolean} */
export const isField = (target) => target instanceof HTMLInputElement && target.type === 'text';
