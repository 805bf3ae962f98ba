import { expect, expectAccessible, expectNoSidewaysScroll, test } from '../support/browser.ts';
import { scratch } from '../support/scratch.ts';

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
