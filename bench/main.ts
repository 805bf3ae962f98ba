import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { chromium } from 'playwright';
import { findChromium } from '../tests/support/chromium.ts';
import { coldBuild, measureBuilds, measureCheck, peerBuild } from './builds.ts';
import { report } from './figures.ts';
import { measureFiltering } from './filtering.ts';
import { measureLighthouse, measureWeights } from './pages.ts';
import { measureSaving } from './saving.ts';
import { measureSearch } from './searching.ts';
import { preparePair } from './workspace.ts';

const PARTS = ['build', 'check', 'save', 'weight', 'filter', 'search', 'lighthouse'] as const;

/** Saves are timed in a site of the size that people write by hand. */
const LARGEST_SAVED = 2000;

interface Options {
  sizes: string[];
  only: (typeof PARTS)[number][];
  rounds: number;
  peer: boolean;
}

async function bench({ sizes, only, rounds, peer }: Options): Promise<void> {
  console.log(
    `Node ${process.versions.node}, ${availableParallelism()} cores of ${cpus()[0]?.model}, ${rounds} rounds\n`,
  );
  report('What', 'Ours', 'Against', 'Ratio');
  report('---', '---', '---', '---');
  for (const size of sizes) {
    const isBuiltIn = size === 'built-in';
    const pair = preparePair(isBuiltIn ? undefined : Number(size));
    if (only.includes('check')) await measureCheck(pair, rounds);
    const timesBuilds = only.includes('build') && !isBuiltIn;
    if (timesBuilds) await measureBuilds(pair, rounds, peer);
    const needsSite = only.some((part) => !['build', 'check', 'save'].includes(part));
    if (needsSite && !timesBuilds) await coldBuild(pair);

    const browser = await chromium.launch({ executablePath: findChromium() });
    if (only.includes('save') && peer && !isBuiltIn && pair.size <= LARGEST_SAVED)
      await measureSaving(browser, pair, rounds);
    if (only.includes('weight')) await measureWeights(browser, pair);
    if (only.includes('filter')) await measureFiltering(browser, pair);
    if (only.includes('search') && peer && !isBuiltIn) {
      if (!existsSync(join(pair.peer, 'dist'))) await peerBuild(pair);
      await measureSearch(browser, pair, rounds);
    }
    await browser.close();
    if (only.includes('lighthouse') && isBuiltIn) await measureLighthouse(pair, rounds);
  }
}

await new Command('bench')
  .description('Measures builds, checks, lists, search and pages, against Starlight on the same text.')
  .option('--sizes <entries...>', 'how many entries, or "built-in"', ['built-in', '1200', '12000'])
  .addOption(new Option('--only <parts...>', 'what to measure').choices(PARTS).default(PARTS))
  .option('--rounds <count>', 'how often to run each', Number, 3)
  .option('--no-peer', 'leave Starlight out')
  .action(bench)
  .parseAsync();
