// usage: node storm-bench.js [LINK]
// Times the frames of a whole storm in the built site, with the ship circling and firing. The time
// is that of the page's own work: rules, physics, triangles and the calls to WebGL.

import { launch } from './harness.js';

const FRAMES_A_ROW = 30 * 60;

// Runs in the page. The emulated card would take most of the processor, so nothing reaches it.
function timeFrames(count) {
  WebGL2RenderingContext.prototype.drawElements = () => {};
  WebGL2RenderingContext.prototype.clear = () => {};
  return Array.from({ length: count }, () => {
    const started = performance.now();
    window.runFrames(1, 1000 / 60);
    return performance.now() - started;
  }).sort((a, b) => a - b);
}

const site = await launch();
try {
  const visitor = await site.visitor({ viewport: { width: 1280, height: 720 }, webgl: true });
  const tab = await visitor.open(process.argv[2] ?? 'play/storm?seed=1');
  for (const key of ['Space', 'ArrowLeft', 'ArrowUp']) await tab.page.keyboard.down(key);
  for (let row = 0; row < 6; row++) {
    const times = await tab.page.evaluate(timeFrames, FRAMES_A_ROW);
    const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
    const [clock] = (await tab.shows(/\d:\d\d/)) ?? ['0:00'];
    console.log(`median ${at(0.5)} ms, p90 ${at(0.9)} ms, p99 ${at(0.99)} ms, with ${clock} left`);
  }
} finally {
  await site.close();
}
