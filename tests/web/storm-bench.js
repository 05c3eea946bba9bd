// usage: node storm-bench.js
// The processor's time for a whole storm in the built site, with the ship circling and firing. It
// is that of the page's own thread: rules, physics, triangles and the calls to WebGL.

import { launch } from './harness.js';

const site = await launch();
try {
  const visitor = await site.visitor({ viewport: { width: 1280, height: 720 }, webgl: true });
  await visitor.context.addInitScript(() => {
    // The emulated GPU would take most of the processor, so nothing reaches it.
    WebGL2RenderingContext.prototype.drawElements = () => {};
    WebGL2RenderingContext.prototype.clear = () => {};
    // With its clock stopped, the game drops no tick, however busy the machine is.
    const now = performance.now.bind(performance);
    performance.now = () => window.stoppedAt ?? now();
  });
  const tab = await visitor.open('play/storm?seed=1');
  await tab.page.evaluate(() => (window.stoppedAt = performance.now()));
  const devTools = await visitor.context.newCDPSession(tab.page);
  await devTools.send('Performance.enable');
  const threadSeconds = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === 'ThreadTime').value;
  };
  for (const key of ['Space', 'ArrowLeft', 'ArrowUp']) await tab.page.keyboard.down(key);
  for (let from = 0; from < 180; from += 30) {
    const means = [];
    for (let second = 0; second < 30; second++) {
      const before = await threadSeconds();
      await tab.frames(60);
      means.push((((await threadSeconds()) - before) * 1000) / 60);
    }
    means.sort((a, b) => a - b);
    const [median, worst] = [means[15].toFixed(1), means[29].toFixed(1)];
    console.log(`from ${from} s: ${median} ms a frame in the median second, ${worst} in the worst`);
  }
} finally {
  await site.close();
}
