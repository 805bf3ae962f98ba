import { join } from 'node:path';
import type { Browser } from 'playwright';
import { serve } from '../tests/support/serve.ts';
import { percentile, report } from './figures.ts';
import type { Pair } from './workspace.ts';

interface Timing {
  script: number;
  painted: number;
}

/** Runs in the page: times each tap or keystroke to the list's redraw, and to the end of the frame that shows it. */
function recordTimings(): void {
  const timings: Timing[] = [];
  Object.assign(window, { timings });
  let [sent, handled] = [0, 0];
  for (const type of ['click', 'input']) {
    addEventListener(
      type,
      (event) => handled || ([sent, handled] = [event.timeStamp, performance.now()]),
      true,
    );
  }
  addEventListener('rows-drawn', () => {
    if (!handled) return;
    const [from, script] = [sent, performance.now() - handled];
    handled = 0;
    requestAnimationFrame(() =>
      setTimeout(() => timings.push({ script, painted: performance.now() - from })),
    );
  });
}

const TAPS = ['Fire', 'Evocation', 'Water', 'Alteration'];
const ROUNDS = 4;

export async function measureFiltering(browser: Browser, { ours, size }: Pair): Promise<void> {
  const site = await serve(join(ours, 'dist'));
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  await page.goto(`${site.url}dresden-d6/spells/`, { waitUntil: 'networkidle' });
  await page.evaluate(recordTimings);
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of [...TAPS, ...TAPS, ...TAPS]) {
      await page
        .getByRole('button', { name: new RegExp(`^${name}`) })
        .first()
        .click();
      await page.waitForTimeout(150);
    }
    await page.getByLabel('Filter spells').focus();
    for (const key of [...'orla', ...Array<string>(4).fill('Backspace')]) {
      await page.keyboard.press(key);
      await page.waitForTimeout(150);
    }
  }
  const timings = await page.evaluate(() => (window as unknown as { timings: Timing[] }).timings);
  const worst = (part: keyof Timing): string =>
    percentile(
      timings.map((timing) => timing[part]),
      0.95,
    ).toFixed(0);
  report(
    `Filter, ${size} entries, 95th percentile of ${timings.length}`,
    `${worst('painted')} ms to paint, ${worst('script')} ms of script`,
    '',
    '',
  );
  await page.close();
  site.close();
}
