// A folder on a host that sends only Last-Modified, and versions of the site to publish there.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { SITE } from './harness.js';

const PUBLISH = new URL('../../src/platform/web/publish.py', import.meta.url).pathname;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
};
// A browser trusts its copy of so old a file for years, without asking.
const LONG_AGO = new Date(0).toUTCString();

// It lasts as long as the test.
export function temporaryFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), 'carom-'));
  t.after(() => rmSync(folder, { recursive: true, maxRetries: 5 }));
  return folder;
}

// Writes the built site into a folder, with a version's number in its script and in its program.
export function publish(t, folder, version) {
  const unhash = (text) => text.replace(/\.[\da-f]{10}\./g, '.');
  const sources = temporaryFolder(t);
  const paths = readdirSync(SITE).map((name) => {
    let contents = readFileSync(path.join(SITE, name));
    if (/\.(html|css|js|webmanifest)$/.test(name)) contents = unhash(String(contents));
    if (name === 'index.html') contents = contents.replace(/(?<=id="files"[^>]*>)[^<]*/, '');
    if (name.startsWith('elements.')) contents += `window.scriptVersion = ${version};\n`;
    // An empty custom section, whose name is that byte.
    if (name.endsWith('.wasm')) contents = Buffer.concat([contents, Buffer.of(0, 2, 1, version)]);
    writeFileSync(path.join(sources, unhash(name)), contents);
    return path.join(sources, unhash(name));
  });
  execFileSync('python3', [PUBLISH, folder, ...paths], { stdio: 'pipe' });
}

// `down` drops every request. While `gate` is a promise, the program's download waits for it.
export async function startHost(t) {
  const host = { folder: temporaryFolder(t), down: false, gate: undefined, asked: [] };
  const server = createServer(async (request, response) => {
    if (host.down) return request.socket.destroy();
    const name = decodeURI(request.url.split('?')[0]).replace(/\/$/, '/index.html');
    host.asked.push(name);
    if (name.endsWith('.wasm')) await host.gate;
    const body = await readFile(path.join(host.folder, name)).catch(() => null);
    const type = TYPES[path.extname(name)] ?? 'application/octet-stream';
    if (body) response.writeHead(200, { 'Content-Type': type, 'Last-Modified': LONG_AGO });
    else response.writeHead(404);
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close().closeAllConnections());
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}/` });
}
