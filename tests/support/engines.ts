/** One small way to drive Chromium, Firefox and WebKit. Playwright drives only its own builds of the last two. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { findOrInstall, NEEDS_ALL_BROWSERS, onPath } from './debian.ts';
import { writeFiles } from './write-files.ts';

const PHONE = { width: 390, height: 844 };

export interface Driver {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** The value of an expression in the page. */
  read(expression: string): Promise<any>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, keys: string): Promise<unknown>;
  close(): Promise<unknown>;
}

function findMiniBrowser() {
  if (!onPath('WebKitWebDriver') || !onPath('xvfb-run') || !onPath('xauth')) return undefined;
  return globSync('/usr/lib/*/webkit2gtk-*/MiniBrowser')[0];
}

export function findOtherBrowsers() {
  const found = {
    Firefox: findOrInstall(() => onPath('firefox-esr', 'firefox'), ['firefox-esr']),
    WebKit: findOrInstall(findMiniBrowser, ['webkit2gtk-driver', 'xvfb', 'xauth']),
  };
  for (const [name] of Object.entries(found).filter(([, path]) => !path)) {
    const message = `${name} is not here and could not be installed (see docs/browsers.md)`;
    if (NEEDS_ALL_BROWSERS) throw new Error(`${message}.`);
    console.error(`${message}, so its test is skipped.`);
  }
  return found;
}

/** `prelude` runs in each page before the page's own scripts. */
export async function drivePuppeteer(options: LaunchOptions, prelude?: string): Promise<Driver> {
  const browser = await puppeteer.launch({ defaultViewport: PHONE, timeout: 120_000, ...options });
  const page = await browser.newPage();
  if (prelude) await page.evaluateOnNewDocument(prelude);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    read: (expression) => page.evaluate(expression),
    click: (xpath) => page.click(`xpath/${xpath}`),
    type: (xpath, keys) => page.type(`xpath/${xpath}`, keys),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Speaks WebDriver to WebKitGTK, which keeps its settings and caches in `home`. */
export async function driveWebKit(binary: string, home: string): Promise<Driver> {
  // Otherwise the toolbar keeps the window wider than a phone.
  writeFiles(home, { 'gtk-3.0/gtk.css': '* { min-width: 0; padding: 0; margin: 0 }' });
  const port = await freePort();
  const server = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'], {
    env: { ...process.env, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: join(home, 'cache'), TMPDIR: home },
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => server.exitCode ?? process.kill(-server.pid!);

  let address = `http://127.0.0.1:${port}`;
  async function send(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const response = await fetch(address + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error} ${value.message}`);
    return value;
  }
  const element = async (value: string) =>
    `/element/${Object.values(await send('/element', { using: 'xpath', value }))[0]}`;

  try {
    while (!(await send('/status').catch(() => false))) {
      if (server.exitCode !== null) throw new Error(`WebKitWebDriver ended with ${server.exitCode}.`);
      await setTimeout(100);
    }
    const alwaysMatch = { 'webkitgtk:browserOptions': { binary, args: ['--automation'] } };
    address += `/session/${(await send('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await send('/window/rect', PHONE);
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    read: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    click: async (xpath) => send(`${await element(xpath)}/click`, {}),
    type: async (xpath, text) => send(`${await element(xpath)}/value`, { text }),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}
