// The picture's size and visibility, full screen, and showing pixels where there is no WebGL.

import { hasGpu } from './gpu.js';
import { picture, sizePicture } from './elements.js';
import { download } from './files.js';
import { hasGesture } from './gesture.js';
import { answer } from './mirror.js';
import { encodePng } from './png.js';
import { notify, program, textAt, view } from './program.js';

/** @type {ImageData | undefined} */
let image;
let wantsFullScreen = false;
let wasOff = false; // the setting, in the frame before

/** @type {(into: ImageData, address: number) => ImageData} */
function readPixels(into, address) {
  const to = new Uint32Array(into.data.buffer);
  const from = view(Uint32Array, address, to.length);
  for (let i = 0; i < from.length; i++) {
    const color = from[i]; // red and blue change places
    to[i] = 0xff000000 | ((color & 0xff) << 16) | (color & 0xff00) | ((color >> 16) & 0xff);
  }
  return into;
}

/** @type {(address: number, width: number, height: number) => void} */
function showPixels(address, width, height) {
  sizePicture(width, height);
  if (image?.width !== width || image.height !== height) image = new ImageData(width, height);
  picture.getContext('2d', { alpha: false })?.putImageData(readPixels(image, address), 0, 0);
}

/** @type {(nameAddress: number, address: number, width: number, height: number) => void} */
function downloadPng(nameAddress, address, width, height) {
  const name = textAt(nameAddress);
  encodePng(readPixels(new ImageData(width, height), address)).then(
    (png) => download(name, png),
    () => notify(`${name} could not be made.`),
  );
}

async function enterFullScreen() {
  try {
    await document.documentElement.requestFullscreen();
  } catch {
    notify('This browser did not allow full screen.');
    program.on_full_screen(false);
  }
}

// Browsers allow it only just after a key or a tap, so a stored setting waits for the first.
/** @param {number} on */
function setFullScreen(on) {
  const mustWait = on && !wantsFullScreen && !hasGesture();
  if (mustWait && wasOff) {
    queueMicrotask(() => notify('Full screen will start at the next key, click or tap.'));
  }
  wasOff = !on;
  if (Boolean(on) === wantsFullScreen || mustWait) return;
  wantsFullScreen = Boolean(on);
  if (on) {
    queueMicrotask(enterFullScreen); // it may call the program, which is in mid-frame
  } else if (document.fullscreenElement) {
    document.exitFullscreen();
  }
}

// An on-screen keyboard shrinks the visual viewport. So does a pinch, which is left alone.
function avoidKeyboard() {
  const seen = window.visualViewport;
  const { style, clientHeight } = document.documentElement;
  const unzoomed = seen && seen.scale < 1.01;
  const below = unzoomed ? clientHeight - seen.offsetTop - seen.height : 0;
  style.setProperty('--covered-top', `${unzoomed ? seen.offsetTop : 0}px`);
  style.setProperty('--covered-bottom', `${Math.max(Math.round(below), 0)}px`);
}

function watchDensity() {
  program.on_picture_lost();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', watchDensity, {
    once: true,
  });
}

// No frame follows, and a phone may close the page without another word.
export function hide() {
  program.on_hidden();
  answer();
}

export function watchDisplay() {
  watchDensity();
  window.visualViewport?.addEventListener('resize', avoidKeyboard);
  window.visualViewport?.addEventListener('scroll', avoidKeyboard);
  document.addEventListener('fullscreenchange', () => {
    program.on_full_screen(Boolean(document.fullscreenElement));
  });
  window.addEventListener('blur', () => program.on_cancel());
  document.addEventListener('visibilitychange', () => {
    if (document.hidden) hide();
    program.on_picture_lost();
  });
}

export const display = {
  width: () => picture.clientWidth,
  height: () => picture.clientHeight,
  density: () => devicePixelRatio,
  is_visible: () => !document.hidden,
  has_gpu: () => hasGpu,
  show_pixels: showPixels,
  download_png: downloadPng,
  set_full_screen: setFullScreen,
};
