import { join } from 'node:path';
import type { Browser, Page } from 'playwright';
import { serve } from '../tests/support/serve.ts';
import { ratio, report, spread } from './figures.ts';
import type { Pair } from './workspace.ts';

interface SearchBox {
  /** What opens it, where it is not in sight. */
  opener?: string;
  input: string;
  hit: string;
}

const OURS: SearchBox = { input: '.search-box input', hit: '.search-box [role=option]' };
const PEER: SearchBox = {
  opener: 'button[data-open-modal]',
  input: 'site-search input',
  hit: '.pagefind-ui__result-link',
};

/** Words of the entries' text and of no name, so that the full-text index must answer. Each hit shows its word. */
const QUERIES = ['smoke', 'drains', 'weakens', 'glass', 'breath'];

/** Starlight needs every word, so these are questions that it answers too. */
const QUESTIONS = [
  'how much mojo does a spell cost',
  'what happens when a spell fails',
  'how long does a potion last',
];

/** Lighthouse's slow phone, with the figures that it gives the browser's own throttling. */
async function slowDown(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 562.5,
    downloadThroughput: (1474.56 * 1024) / 8,
    uploadThroughput: (675 * 1024) / 8,
  });
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** Milliseconds from reaching for the box to a hit for each query in turn, as a new visitor. */
async function timeQueries(
  browser: Browser,
  folder: string,
  box: SearchBox,
  question?: string,
): Promise<number[]> {
  const site = await serve(folder, '/', { compresses: true });
  const page = await browser.newPage({ viewport: { width: 1280, height: 844 } });
  await page.goto(`${site.url}dresden-d6/spells/fuego/`, { waitUntil: 'networkidle' });
  if (question) await slowDown(page);
  const times = await page.evaluate(
    async ({ opener, input, hit, queries, isQuestion }) => {
      const hits = (): string =>
        [...document.querySelectorAll(hit)]
          .slice(0, 3)
          .map((each) => each.textContent)
          .join();
      const until = async (holds: () => unknown): Promise<void> => {
        while (!holds()) await new Promise(requestAnimationFrame);
      };
      const taken: number[] = [];
      for (const query of queries) {
        const [started, before] = [performance.now(), hits()];
        if (opener && taken.length === 0) document.querySelector<HTMLElement>(opener)?.click();
        await until(() => document.querySelector(input));
        const field = document.querySelector(input) as HTMLInputElement;
        field.focus();
        field.value = query;
        field.dispatchEvent(new Event('input', { bubbles: true }));
        await until(
          () =>
            hits() &&
            hits() !== before &&
            (isQuestion ||
              document.querySelector('header mark')?.textContent.toLowerCase().startsWith(query.slice(0, 4))),
        );
        taken.push(performance.now() - started);
        await new Promise((rested) => setTimeout(rested, 500));
      }
      return taken;
    },
    { ...box, queries: question ? [question] : QUERIES, isQuestion: question !== undefined },
  );
  await page.close();
  site.close();
  return times;
}

export async function measureSearch(
  browser: Browser,
  { ours, peer, size }: Pair,
  rounds: number,
): Promise<void> {
  const ourTimes: number[][] = [];
  const peerTimes: number[][] = [];
  const ourAnswers: number[] = [];
  const peerAnswers: number[] = [];
  for (let round = 0; round < rounds; round++) {
    const question = QUESTIONS[round % QUESTIONS.length];
    ourAnswers.push(...(await timeQueries(browser, join(ours, 'dist'), OURS, question)));
    peerAnswers.push(...(await timeQueries(browser, join(peer, 'dist'), PEER, question)));
    ourTimes.push(await timeQueries(browser, join(ours, 'dist'), OURS));
    peerTimes.push(await timeQueries(browser, join(peer, 'dist'), PEER));
  }
  report(
    `First answer on a slow phone, ${size} entries`,
    spread(ourAnswers, 'ms', 0),
    `Starlight: ${spread(peerAnswers, 'ms', 0)}`,
    ratio(ourAnswers, peerAnswers),
  );
  for (const [label, from, to] of [
    ['first query', 0, 1],
    ['later queries', 1, undefined],
  ] as const) {
    const [one = [], other = []] = [ourTimes, peerTimes].map((times) =>
      times.flatMap((round) => round.slice(from, to)),
    );
    report(
      `Search, ${label}, ${size} entries`,
      spread(one, 'ms', 0),
      `Starlight: ${spread(other, 'ms', 0)}`,
      ratio(one, other),
    );
  }
}
