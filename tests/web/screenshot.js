// usage: node screenshot.js FILE.png WIDTHxHEIGHT[@DENSITY] [LINK [KEY...]]
// Saves a picture of the built site, a second after following the link and pressing the keys.
// A size under 500 px either way is a phone's.

import { launch } from './harness.js';

const [path, size, link, ...keys] = process.argv.slice(2);
const [width, height, deviceScaleFactor = 1] = size.split(/[x@]/).map(Number);
const hasTouch = Math.min(width, height) < 500;
const site = await launch();
try {
  const options = { viewport: { width, height }, deviceScaleFactor, hasTouch, webgl: true };
  const visitor = await site.visitor(options);
  const tab = await visitor.open(link);
  await tab.press(...keys);
  await tab.frames(15, 1000 / 15);
  await tab.page.screenshot({ path });
  visitor.problems.forEach((problem) => console.error(problem));
} finally {
  await site.close();
}
