import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axe from 'axe-core';
import { chromium, type Browser, type Locator, type Page } from 'playwright';
import { expect as playwrightExpect } from 'playwright/test';
import { inject, test as vitestTest } from 'vitest';
import { CHROMIUM_FLAGS } from './chromium.ts';
import { BLANK_PAGE } from './serve.ts';
import { arrive, closeIdleVisitors, leave, PATIENCE, type VisitorOptions } from './visitor.ts';

export { BLANK_PAGE };

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const WCAG: axe.RunOnly = { type: 'tag', values: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };
/** A theme changes only colours, and only these rules look at them. */
const COLOURS: axe.RunOnly = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

export interface OpenOptions extends VisitorOptions {
  /** Chromium itself, for what its headless shell lacks. */
  wholeBrowser?: boolean;
  /** Faults that the test brings about, such as `/404/`. Each must happen. */
  expectFaults?: RegExp[];
}

/** Opens a route, such as `/dresden-d6/spells/`, as a new visitor with empty storage. */
export type Open = (route: string, options?: OpenOptions) => Promise<Page>;

/** Playwright's `expect`: its assertions on pages and locators wait until they hold. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE });

function launch(executablePath: string) {
  return chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
}

async function visit(shared: Browser, options: OpenOptions) {
  const { wholeBrowser, javaScript = true, expectFaults = [] } = options;
  const browser = wholeBrowser ? await launch(inject('chromium')) : shared;
  const visitor = await arrive(browser, wholeBrowser ? { ...options, firstVisit: true } : options);
  return {
    page: visitor.page,
    /** Gives whatever the test did not bargain for. */
    async end(hasFailed: boolean) {
      const faults = await leave(visitor, { mayReuse: !wholeBrowser && !hasFailed });
      if (wholeBrowser) await browser.close();
      const unmet = expectFaults.filter((pattern) => !faults.some((fault) => pattern.test(fault)));
      // With JavaScript off, the browser refuses to preload a tool's scripts.
      const allowed = javaScript ? expectFaults : [...expectFaults, /^failed request: csp .*\.js$/];
      return [
        ...faults.filter((fault) => !allowed.some((pattern) => pattern.test(fault))),
        ...unmet.map((pattern) => `no fault matched ${pattern}`),
      ];
    },
  };
}

/** A test fails if a page that it opened logs an error, throws, or makes a request that fails or leaves the site. */
export const test = vitestTest.extend<{ browser: Browser; open: Open }>({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const browser = await launch(inject('headlessShell') ?? inject('chromium'));
      await use(browser);
      await closeIdleVisitors();
      await browser.close();
    },
    { scope: 'worker' },
  ],
  open: async ({ browser, task }, use) => {
    const visits: Awaited<ReturnType<typeof visit>>[] = [];
    await use(async (route, options = {}) => {
      const opened = await visit(browser, options);
      visits.push(opened);
      const isThere = route === BLANK_PAGE && opened.page.url().endsWith(BLANK_PAGE);
      if (!isThere) await opened.page.goto(route.replace(/^\//, './'));
      return opened.page;
    });
    const faults = (await Promise.all(visits.map(({ end }) => end(task.result?.state === 'fail')))).flat();
    if (faults.length > 0) throw new Error(`The browser reported:\n${faults.join('\n')}`);
  },
});

/** Types a whole value, and leaves the field. */
export async function enter(field: Locator, text: string) {
  await field.fill(text);
  await field.blur();
}

/** A finger's double tap, in a page opened with `hasTouch`. */
export async function tapTwice(control: Locator) {
  await control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { x, y, width, height } = (await control.boundingBox())!;
  const session = await control.page().context().newCDPSession(control.page());
  // The taps carry their own times, so that a slow machine cannot part them.
  const start = Date.now() / 1000;
  for (const [index, type] of (['touchStart', 'touchEnd', 'touchStart', 'touchEnd'] as const).entries()) {
    const touchPoints = type === 'touchStart' ? [{ x: x + width / 2, y: y + height / 2 }] : [];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: start + index * 0.06 });
  }
  await session.detach();
}

/** WCAG 2.2 AA, as far as axe can judge it, in the page's present state. */
export async function expectAccessible(page: Page, runOnly: axe.RunOnly = WCAG) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  const violations = await page.evaluate(async (runOnly) => {
    // With `preload`, axe fetches the style sheets itself, which the site's policy need not allow.
    const options: axe.RunOptions = { runOnly, preload: false, resultTypes: ['violations'] };
    return (await (window as unknown as { axe: typeof axe }).axe.run(options)).violations;
  }, runOnly);
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(found, page.url()).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow, `pixels by which ${page.url()} is wider than the screen`).toBe(0);
}

/** The page as it stands fits the screen, and passes axe in the light theme and the dark. */
export async function expectAccessibleInBothThemes(page: Page) {
  // A tool is drawn after the page has loaded, and Astro takes this attribute off once it is.
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  // With the whole page in view, no control counts as too small for being half scrolled under a sticky bar.
  const screen = page.viewportSize()!;
  await page.setViewportSize({ ...screen, height: await page.evaluate(() => document.body.scrollHeight) });
  await page.evaluate(() => scrollTo(0, 0));
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page, COLOURS);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(page);
  await page.setViewportSize(screen);
}
