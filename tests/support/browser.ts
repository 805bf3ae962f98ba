import { AxeBuilder } from '@axe-core/playwright';
import { chromium, type Browser, type BrowserContextOptions, type Page } from 'playwright';
import { expect as playwrightExpect } from 'playwright/test';
import { inject, test as vitestTest } from 'vitest';
import { recordFaults } from './page-faults.ts';
import { serve } from './serve.ts';

const PATIENCE = 30_000;

export interface OpenOptions {
  width?: number;
  theme?: 'light' | 'dark';
  javaScript?: boolean;
  /** Off unless asked for, since it would copy the whole site for each test. */
  serviceWorker?: boolean;
  /** Another built site, and the base that it was built for. */
  folder?: string;
  base?: string;
  /** A server that is already running, in place of a folder. */
  url?: string;
  /** Faults that the test brings about, such as `/404/`. Each must happen. */
  expectFaults?: RegExp[];
  /** Any other of Playwright's options, such as `permissions`. */
  context?: BrowserContextOptions;
}

/** Opens a route, such as `/dresden-d6/spells/`, as a new visitor with empty storage. */
export type Open = (route: string, options?: OpenOptions) => Promise<Page>;

/** Playwright's `expect`: its assertions on pages and locators wait until they hold. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE });

async function visit(browser: Browser, options: OpenOptions) {
  const { width = 390, theme = 'light', javaScript = true, expectFaults = [] } = options;
  const site = options.url
    ? { url: options.url, close() {} }
    : await serve(options.folder ?? inject('site'), options.base);
  const context = await browser.newContext({
    baseURL: site.url,
    viewport: { width, height: 844 },
    colorScheme: theme,
    javaScriptEnabled: javaScript,
    serviceWorkers: options.serviceWorker ? 'allow' : 'block',
    ...options.context,
  });
  context.setDefaultTimeout(PATIENCE);
  const faults = await recordFaults(context, new URL(site.url).origin);
  return {
    page: await context.newPage(),
    /** Gives whatever the test did not bargain for. */
    async leave() {
      await context.close();
      site.close();
      const unmet = expectFaults.filter((pattern) => !faults.some((fault) => pattern.test(fault)));
      return [
        ...faults.filter((fault) => !expectFaults.some((pattern) => pattern.test(fault))),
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
      const browser = await chromium.launch({ executablePath: inject('chromium') });
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  open: async ({ browser }, use) => {
    const visits: Awaited<ReturnType<typeof visit>>[] = [];
    await use(async (route, options = {}) => {
      const opened = await visit(browser, options);
      visits.push(opened);
      await opened.page.goto(route.replace(/^\//, './'));
      return opened.page;
    });
    const faults = (await Promise.all(visits.map(({ leave }) => leave()))).flat();
    if (faults.length > 0) throw new Error(`The browser reported:\n${faults.join('\n')}`);
  },
});

/** WCAG 2.2 AA, as far as axe can judge it, in the page's present state. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    // Otherwise axe fetches the style sheets itself, which the site's policy need not allow.
    .options({ preload: false })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'])
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(' ')}: ${failureSummary}`),
  );
  expect(found).toEqual([]);
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.locator('html').evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow, 'pixels by which the page is wider than the screen').toBe(0);
}

/** The page as it stands fits the screen, and passes axe in the light theme and the dark. */
export async function expectAccessibleInBothThemes(page: Page) {
  await expectNoSidewaysScroll(page);
  // With the whole page in view, no control counts as too small for being half scrolled under a sticky bar.
  const screen = page.viewportSize()!;
  await page.setViewportSize({ ...screen, height: await page.evaluate(() => document.body.scrollHeight) });
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  await page.setViewportSize(screen);
}
