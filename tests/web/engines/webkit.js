// Drives WebKit, the engine of Safari, on a display of its own. Needs webkit2gtk-driver, xvfb and
// xdotool. engines.test.js says what a driver offers.

import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { until } from './until.js';

const X_KEYS = { Control: 'Control_L', Enter: 'Return', ' ': 'space' };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

// One request of the WebDriver protocol.
async function request(method, url, body) {
  const response = await fetch(url, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${url}: ${value.error}: ${value.message}`);
  return value;
}

// `atClose` takes each step that must undo another.
async function startSession(atClose) {
  const home = await mkdtemp(path.join(tmpdir(), 'carom-webkit-'));
  atClose(() => rm(home, { recursive: true, maxRetries: 5 }));
  // Nothing of the user's: no proxy, desktop, speaker or settings.
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    GSETTINGS_BACKEND: 'memory',
    NO_AT_BRIDGE: '1',
  };
  const start = async (command, ...args) => {
    const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'ignore'] });
    await once(child, 'spawn');
    const ended = once(child, 'exit');
    process.once('exit', () => child.kill());
    atClose(() => child.kill() && ended);
    return child;
  };

  const screen = '1280x1024x24';
  const xvfb = await start('Xvfb', '-displayfd', '1', '-screen', '0', screen, '-nolisten', 'tcp');
  env.DISPLAY = `:${parseInt(await once(xvfb.stdout, 'data'))}`;

  const port = await freePort();
  const driver = `http://127.0.0.1:${port}`;
  (await start('WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`)).stdout.resume();
  await until('WebKitWebDriver', () => request('GET', `${driver}/status`).catch(() => false));
  const { sessionId } = await request('POST', `${driver}/session`, {
    capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': { args: ['--automation'] } } },
  });
  const session = `${driver}/session/${sessionId}`;
  atClose(() => request('DELETE', session));
  return { session, env };
}

function drive({ session, env }) {
  const post = (command, body = {}) => request('POST', `${session}/${command}`, body);
  const evaluate = (work, ...args) =>
    post('execute/sync', { script: `return (${work})(...arguments)`, args });
  const xdotool = (...args) => promisify(execFile)('xdotool', args.map(String), { env });

  // Acts, and waits until the page has had an event of this type.
  async function causing(type, act) {
    await evaluate((name) => {
      const note = () => (window[`seen ${name}`] = true);
      window[`seen ${name}`] = null;
      addEventListener(name, note, { capture: true, once: true });
    }, type);
    await act();
    return until(`a ${type} event`, () => evaluate((name) => window[`seen ${name}`], type));
  }

  // WebDriver's own input would be taken for a gesture more readily than a person's is.
  const key = (type, name) => causing(type, () => xdotool(type, X_KEYS[name] ?? name));
  const keyboard = {
    down: (name) => key('keydown', name),
    up: (name) => key('keyup', name),
    press: (name) => causing('keyup', () => xdotool('key', X_KEYS[name] ?? name)),
  };
  const mouse = {
    async click(x, y) {
      const toolbar = await evaluate(() => outerHeight - innerHeight);
      const place = [x, y + toolbar].map(Math.round);
      await causing('pointerup', () => xdotool('mousemove', ...place, 'click', 1));
    },
  };

  return {
    page: {
      evaluate,
      keyboard,
      mouse,
      goto: (url) => post('url', { url }),
      screenshot: async ({ path: file }) =>
        writeFile(file, await request('GET', `${session}/screenshot`), 'base64'),
    },
    // Under WebDriver a chooser is cancelled as it opens, and the file is given to its element.
    async pickFile(openChooser, file) {
      await causing('cancel', openChooser);
      const found = await post('element', { using: 'css selector', value: '[type=file]' });
      await post(`element/${Object.values(found)[0]}/value`, { text: file });
    },
  };
}

export async function webkit() {
  const steps = [];
  const close = async () => {
    while (steps.length) await Promise.resolve(steps.pop()()).catch(console.error);
  };
  try {
    return { ...drive(await startSession((step) => steps.push(step))), close };
  } catch (error) {
    await close();
    throw error;
  }
}
