import type { Page } from 'playwright';
import { inject } from 'vitest';
import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';
import { arrive, leave, type VisitorOptions } from '../support/visitor.ts';
import { weightOf } from '../support/weight.ts';

/** Every other browser test counts on the harness to notice these. */
function siteWith(body: string) {
  const head = '<title>Test</title><link rel="icon" href="data:,">';
  return scratch({ 'index.html': `<!doctype html><html lang="en">${head}<body>${body}` });
}

const POLICY = `const meta = document.createElement('meta');
  Object.assign(meta, { httpEquiv: 'Content-Security-Policy', content: "script-src 'self'" });
  document.head.append(meta);`;

test.for([
  ['a script that throws', '<script>throw new Error("fizzle")</script>', /page error.*fizzle/],
  ['a logged error', '<script>console.error("fizzle")</script>', /console error: fizzle/],
  ['a missing file', '<img alt="" src="gone.png">', /404.*gone\.png/],
  ['a request to another origin', '<img alt="" src="http://localhost/far.png">', /far\.png/],
  ['a breach of the policy', `<script>${POLICY}</script><script>1</script>`, /Content Security Policy/],
] as const)('the harness notices %s', async ([, body, fault], { open }) => {
  const page = await open('/', { folder: siteWith(body), base: '/grimoire/', expectFaults: [fault] });
  await expect(page).toHaveURL(/\/grimoire\/$/);
});

test.fails('a fault that the test does not expect fails it', async ({ open }) => {
  await open('/', { folder: siteWith('<script>console.error("fizzle")</script>') });
});

test('an unlabelled field and a page wider than the phone are both refused', async ({ open }) => {
  const page = await open('/', { folder: siteWith('<input style="width: 900px">') });
  await expect(expectAccessible(page)).rejects.toThrow(/label at input/);
  await expect(expectNoSidewaysScroll(page)).rejects.toThrow(/wider than the screen/);
});

test('a page serves the next test with nothing left of the last, or else is replaced', async ({
  browser,
}) => {
  async function visit(options?: VisitorOptions) {
    const visitor = await arrive(browser, options ?? {});
    await visitor.page.goto('./dresden-d6/spells/fuego/');
    return visitor;
  }
  const stateOf = (page: Page) =>
    page.evaluate(async () => ({
      stored: localStorage.length + sessionStorage.length + (await indexedDB.databases()).length,
      history: history.length,
      screen: [innerWidth, matchMedia('print').matches, matchMedia('(prefers-color-scheme: dark)').matches],
    }));

  const first = await visit({ width: 1280, theme: 'dark', firstVisit: true });
  const weight = await weightOf(first.page, inject('site'));
  await first.page.goto('./about/');
  await first.page.emulateMedia({ media: 'print' });
  await first.page.route('**/fuego/', (route) => route.fulfill({ body: '' }));
  await first.page.evaluate(async () => {
    addEventListener('pagehide', () => (localStorage.late = sessionStorage.late = 1));
    await new Promise((resolve) => (indexedDB.open('mine').onsuccess = resolve));
  });
  expect(await stateOf(first.page)).toEqual({ stored: 1, history: 3, screen: [1280, true, true] });
  await leave(first, { mayReuse: true });

  const second = await visit();
  expect(second).toBe(first);
  expect(await stateOf(second.page)).toEqual({ stored: 0, history: 2, screen: [390, false, false] });
  // Files from the browser's cache still count, though the icon may be asked for only once.
  expect(await weightOf(second.page, inject('site'))).toBeGreaterThan(weight * 0.95);
  await second.page.addInitScript('window.scripted = true');
  await leave(second, { mayReuse: true });
  expect(second.page.isClosed()).toBe(true);
});
