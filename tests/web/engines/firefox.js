// Drives Debian's firefox-esr. engines.test.js says what a driver offers.

import puppeteer from 'puppeteer-core';

// Puppeteer turns off most of Firefox's own traffic. Without names, the rest can reach nothing.
const NO_NETWORK = {
  'app.update.auto': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.trr.mode': 5,
};

// `preferences` are those of about:config. The page is Puppeteer's own, with all that it can do.
export async function firefox(preferences = {}) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.FIREFOX ?? '/usr/bin/firefox-esr',
    extraPrefsFirefox: { ...NO_NETWORK, ...preferences },
    defaultViewport: { width: 800, height: 600 },
    timeout: 120_000,
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    page.on('dialog', (dialog) =>
      dialog.type() === 'beforeunload' ? dialog.accept() : dialog.dismiss(),
    );
    return {
      page,
      async pickFile(openChooser, file) {
        const [chooser] = await Promise.all([page.waitForFileChooser(), openChooser()]);
        await chooser.accept([file]);
      },
      close: () => browser.close(),
    };
  } catch (error) {
    await browser.close();
    throw error;
  }
}
