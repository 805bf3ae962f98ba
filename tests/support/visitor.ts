/**
 * A visitor is a browser context with one page and a server of its own. Starting one costs more than most tests do,
 * so one that a test has left as it found it is emptied and serves a later test.
 */
import type { Browser, BrowserContextOptions, Page } from 'playwright';
import { inject } from 'vitest';
import { recordFaults } from './page-faults.ts';
import { BLANK_PAGE, serve } from './serve.ts';

export const PATIENCE = 30_000;
const MOST_KEPT = 4;

export interface VisitorOptions {
  width?: number;
  theme?: 'light' | 'dark';
  javaScript?: boolean;
  /** Off unless asked for, since it would copy the whole site for each test. */
  serviceWorker?: boolean;
  /** With nothing in the browser's cache, for a test of how a page loads. */
  firstVisit?: boolean;
  /** Another built site, and the base that it was built for. */
  folder?: string;
  base?: string;
  /** A server that is already running, in place of a folder. */
  url?: string;
  /** Any other of Playwright's options, such as `permissions`. */
  context?: BrowserContextOptions;
}

type Visitor = Awaited<ReturnType<typeof newVisitor>>;

/** The longest unused first. */
const idle: Visitor[] = [];

/** Calls `notice` whenever one of an object's methods whose name matches is called. */
function watch(owner: any, methods: RegExp, notice: () => void) {
  for (const name of Object.getOwnPropertyNames(Object.getPrototypeOf(owner))) {
    if (!methods.test(name)) continue;
    const method = owner[name].bind(owner);
    owner[name] = (...args: unknown[]) => (notice(), method(...args));
  }
}

/** Chromium grants lasting storage to a site that is visited often, so a later test would get what an earlier one was refused. */
async function refuseLastingStorage(browser: Browser, page: Page) {
  const session = await page.context().newCDPSession(page);
  const { browserContextId } = (await session.send('Target.getTargetInfo')).targetInfo;
  await session.detach();
  // The refusal lasts as long as this session does, so it is left open.
  const ofBrowser = await browser.newBrowserCDPSession();
  const permission = { name: 'persistent-storage' };
  await ofBrowser.send('Browser.setPermission', { browserContextId, permission, setting: 'denied' });
}

async function newVisitor(browser: Browser, options: VisitorOptions, key: string) {
  const site = options.url
    ? { url: options.url, close() {} }
    : await serve(options.folder ?? inject('site'), options.base, { cachesAssets: true });
  const { origin } = new URL(site.url);
  const context = await browser.newContext({
    baseURL: site.url,
    javaScriptEnabled: options.javaScript,
    serviceWorkers: options.serviceWorker ? 'allow' : 'block',
    ...options.context,
  });
  context.setDefaultTimeout(PATIENCE);
  const faults = recordFaults(context, origin);
  const page = await context.newPage();
  await refuseLastingStorage(browser, page);

  let isReusable = !options.url && !options.serviceWorker;
  const retire = () => (isReusable = false);
  // Another tab may write to storage as it closes, and `empty` cannot undo what these methods do.
  context.on('page', retire);
  watch(page, /^(addInitScript|addLocatorHandler|close|expose|setDefault|setExtra)/, retire);
  watch(context, /^(add|close|expose|grant|route|set)/, retire);
  watch(context.clock, /^(install|pauseAt|set)/, retire);

  async function empty() {
    page.removeAllListeners('dialog');
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    // A tool saves as it is left, so storage is cleared from another page.
    await page.goto(`.${BLANK_PAGE}`);
    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    await page.mouse.move(0, 0);
    const session = await context.newCDPSession(page);
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb,cache_storage' });
    await session.send('Page.resetNavigationHistory');
    await session.detach();
  }

  async function close() {
    await context.close();
    site.close();
  }

  return { key, page, faults, empty, close, isReusable: () => isReusable };
}

/** A visitor with empty storage and no history. */
export async function arrive(browser: Browser, options: VisitorOptions) {
  const { folder, base, url, serviceWorker, javaScript, context } = options;
  const key = JSON.stringify({ folder, base, url, serviceWorker, javaScript, context });
  const at = options.firstVisit ? -1 : idle.findLastIndex((each) => each.key === key);
  const visitor = at < 0 ? await newVisitor(browser, options, key) : idle.splice(at, 1)[0]!;
  await visitor.page.setViewportSize(context?.viewport ?? { width: options.width ?? 390, height: 844 });
  await visitor.page.emulateMedia({
    colorScheme: options.theme ?? 'light',
    media: null,
    contrast: context?.contrast ?? 'no-preference',
    forcedColors: context?.forcedColors ?? 'none',
    reducedMotion: context?.reducedMotion ?? 'no-preference',
  });
  return visitor;
}

/** Gives all that went wrong in the visitor's pages. */
export async function leave(visitor: Visitor, { mayReuse }: { mayReuse: boolean }) {
  const isKept = mayReuse && visitor.isReusable();
  await (isKept ? visitor.empty() : visitor.close());
  const faults = visitor.faults.splice(0);
  if (isKept) idle.push(visitor);
  if (idle.length > MOST_KEPT) await idle.shift()!.close();
  return faults;
}

export async function closeIdleVisitors() {
  await Promise.all(idle.splice(0).map((visitor) => visitor.close()));
}
