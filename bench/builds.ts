import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_CONTENT } from '../src/astro/installation.ts';
import { median, ratio, report, spread } from './figures.ts';
import { timedRun, type Run } from './timed-run.ts';
import { SPELLCRAFT, commandApart, type Pair } from './workspace.ts';

const seconds = (runs: Run[]): number[] => runs.map((run) => run.seconds);
const memory = (runs: Run[]): string => `${Math.round(median(runs.map((run) => run.megabytes)))} MB`;

function clean(folder: string): void {
  for (const name of ['.astro', 'dist', 'node_modules'])
    rmSync(join(folder, name), { recursive: true, force: true });
}

export function coldBuild({ ours }: Pair): Promise<Run> {
  clean(ours);
  return timedRun(ours, SPELLCRAFT, 'build');
}

export function peerBuild({ peer }: Pair): Promise<Run> {
  clean(peer);
  return timedRun(peer, commandApart('astro'), 'build');
}

/** Each round builds ours and then the peer, both cold. */
export async function measureBuilds(pair: Pair, rounds: number, withPeer: boolean): Promise<void> {
  const cold: Run[] = [];
  const peer: Run[] = [];
  for (let round = 0; round < rounds; round++) {
    cold.push(await coldBuild(pair));
    if (withPeer) peer.push(await peerBuild(pair));
  }

  const figures = (each: Run[]): string => `${spread(seconds(each), 's')}, ${memory(each)}`;
  const against = withPeer ? [`Starlight: ${figures(peer)}`, ratio(seconds(cold), seconds(peer))] : ['', ''];
  report(`Cold build, ${pair.size} entries`, figures(cold), ...against);
}

export async function measureCheck({ ours, size }: Pair, rounds: number): Promise<void> {
  const check: Run[] = [];
  const parse: Run[] = [];
  for (let round = 0; round < rounds; round++) {
    check.push(await timedRun(ours, SPELLCRAFT, 'check'));
    parse.push(await timedRun(ours, join(import.meta.dirname, 'parse-only.ts'), BUILT_IN_CONTENT, 'content'));
  }
  report(
    `Check, ${size} entries`,
    spread(seconds(check), 's', 2),
    `Only parsing: ${spread(seconds(parse), 's', 2)}`,
    ratio(seconds(check), seconds(parse)),
  );
}
