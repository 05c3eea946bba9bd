// usage: node frames-bench.js run|storm
// The processor's time for a whole storm in the built site, or for the start of a run with its
// dust, with the ship circling and firing. It is that of the page's own thread: rules, physics,
// triangles and the calls to WebGL.

import { launch } from './harness.js';

const [link, seconds, spell] =
  process.argv[2] === 'run' ? ['play', 15, 5] : ['play/storm', 180, 30];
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
  const tab = await visitor.open(`${link}?seed=1`);
  await tab.page.evaluate(() => (window.stoppedAt = performance.now()));
  const devTools = await visitor.context.newCDPSession(tab.page);
  await devTools.send('Performance.enable');
  const threadSeconds = async () => {
    const { metrics } = await devTools.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === 'ThreadTime').value;
  };
  for (const key of ['Space', 'ArrowLeft', 'ArrowUp']) await tab.page.keyboard.down(key);
  for (let from = 0; from < seconds; from += spell) {
    const means = [];
    for (let second = 0; second < spell; second++) {
      const before = await threadSeconds();
      await tab.frames(60);
      means.push((((await threadSeconds()) - before) * 1000) / 60);
    }
    means.sort((a, b) => a - b);
    const [median, worst] = [means[spell >> 1].toFixed(1), means[spell - 1].toFixed(1)];
    console.log(`from ${from} s: ${median} ms a frame in the median second, ${worst} in the worst`);
  }
} finally {
  await site.close();
}
