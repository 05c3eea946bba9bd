// Loads the program and runs it a frame at a time. Everything else about Carom is in the C.

import { address, followAddress, watchAddress } from './address.js';
import { gpu } from './gpu.js';
import { display, hide, watchDisplay } from './display.js';
import { element } from './elements.js';
import { files, watchFiles } from './files.js';
import { glyphs, loadFonts } from './glyphs.js';
import { keys, watchKeys } from './keys.js';
import { updateMirror, watchMirror } from './mirror.js';
import { keepForOffline } from './offline.js';
import { pads, pollPads } from './pads.js';
import { watchPointer } from './pointer.js';
import { load, program } from './program.js';
import { speaker } from './speaker.js';
import { timeZone, wasi } from './wasi.js';

const cover = element('cover', HTMLDivElement);

/** @type {(message: string, error: unknown) => void} */
function fail(message, error) {
  const cause = error instanceof Error ? error.message : String(error);
  element('status', HTMLParagraphElement).textContent = `${message} (${cause})`;
  cover.hidden = false;
  console.error(error);
}

/** @param {number} last the time of the frame before, in ms */
function requestFrame(last) {
  requestAnimationFrame((now) => {
    try {
      pollPads();
      program.web_frame(Math.max(now - last, 0) / 1000);
      updateMirror();
      cover.hidden = true;
      requestFrame(now);
    } catch (error) {
      fail('Carom has stopped. Reload the page to start again.', error);
    }
  });
}

async function start() {
  const response = await fetch('carom.wasm');
  if (!response.ok) throw new Error(`carom.wasm: error ${response.status}`);
  await load(await response.arrayBuffer(), {
    page: Object.assign({}, address, gpu, display, files, glyphs, keys, pads, speaker, timeZone),
    wasi_snapshot_preview1: wasi,
  });
  program._initialize();
  await loadFonts();
  program.web_start(
    matchMedia('(pointer: coarse)').matches,
    matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  followAddress();
  const watches = [watchAddress, watchDisplay, watchFiles, watchKeys, watchPointer, watchMirror];
  watches.forEach((watch) => watch());
  window.addEventListener('beforeunload', (event) => {
    if (program.web_has_unsaved_work()) event.preventDefault();
  });
  // Leaving is quitting: it saves the score. So a page that the browser kept must start afresh.
  window.addEventListener('pagehide', () => {
    hide();
    program.web_stop();
  });
  window.addEventListener('pageshow', (event) => event.persisted && location.reload());
  requestFrame(performance.now());
  keepForOffline();
}

element('hint', HTMLParagraphElement).hidden = true;
start().catch((error) => {
  const unable = !window.WebAssembly || error instanceof WebAssembly.CompileError;
  fail(
    unable
      ? 'This browser cannot run Carom, which needs WebAssembly with SIMD. Try a newer one.'
      : 'Carom could not be loaded. Check the connection, and reload the page.',
    error,
  );
});
