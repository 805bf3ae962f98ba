import { hash } from 'node:crypto';
import { appendFileSync, globSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_CONTENT, INSTALLATION } from '../src/build/installation.ts';
import { median, ratio, report, spread } from './figures.ts';
import { timedRun, type Run } from './timed-run.ts';
import { commandApart, type Pair } from './workspace.ts';

const SPELLCRAFT = join(INSTALLATION, 'bin/spellcraft.js');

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

function siteHashes({ ours }: Pair): Map<string, string> {
  const files = globSync('**/*.*', { cwd: join(ours, 'dist') });
  return new Map(files.map((file) => [file, hash('sha256', readFileSync(join(ours, 'dist', file)))]));
}

/** Each round builds cold, edits one spell and builds again, then builds the peer. */
export async function measureBuilds(pair: Pair, rounds: number, withPeer: boolean): Promise<void> {
  const [spell = ''] = globSync(join(pair.ours, 'content/*/spells/*.yaml')).sort();
  const runs: Record<'cold' | 'again' | 'peer', Run[]> = { cold: [], again: [], peer: [] };
  let rebuilt: Map<string, string> | undefined;
  const differing = new Set<string>();
  for (let round = 0; round < rounds; round++) {
    runs.cold.push(await coldBuild(pair));
    // This cold build has the content that the last round's rebuild had.
    const cold = siteHashes(pair);
    for (const file of rebuilt ? [...cold.keys(), ...rebuilt.keys()] : [])
      if (cold.get(file) !== rebuilt?.get(file)) differing.add(file);
    appendFileSync(spell, round === 0 ? 'aliases:\n  - Edited\n' : `  - Edit ${round}\n`);
    runs.again.push(await timedRun(pair.ours, SPELLCRAFT, 'build'));
    rebuilt = siteHashes(pair);
    if (withPeer) runs.peer.push(await peerBuild(pair));
  }

  const { cold, again, peer } = runs;
  const figures = (each: Run[]): string => `${spread(seconds(each), 's')}, ${memory(each)}`;
  const against = withPeer ? [`Starlight: ${figures(peer)}`, ratio(seconds(cold), seconds(peer))] : ['', ''];
  report(`Cold build, ${pair.size} entries`, figures(cold), ...against);
  const sameness =
    rounds > 1 ? `; ${differing.size} files differ from it ${[...differing].slice(0, 5).join(' ')}` : '';
  report(
    `Rebuild after one edit, ${pair.size} entries`,
    figures(again),
    `A cold build${sameness}`.trim(),
    ratio(seconds(again), seconds(cold)),
  );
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
