import type { Importer, StatBlock, Transcript } from '../../model/importer.ts';
import type { Ruleset } from '../../model/table.ts';
import { statBlocks } from './stat-blocks.ts';

export interface Imported extends Transcript {
  line: number;
  kind: string;
}

export interface Import {
  entries: Imported[];
  /** Blocks that are of none of the system's kinds. */
  foreign: { line: number; title?: string; labels: string[] }[];
  /** The numbers of the lines of text that lie in no block, or under labels that make none. */
  passedOver: number[];
}

function linesOf({ line, intro, stats }: StatBlock): number[] {
  const below = stats.flatMap((stat) => [stat.line, ...stat.more.map(({ number }) => number)]);
  return [line, ...intro.map(({ number }) => number), ...below];
}

/** Reads every stat block in a text. With `kind`, each is read as that, whatever it looks like. */
export function importText(text: string, importer: Importer, ruleset: Ruleset, kind?: string): Import {
  const { blocks, outside } = statBlocks(text, importer.vocabulary(ruleset));
  const result: Import = { entries: [], foreign: [], passedOver: [] };
  const passedOver = [outside.map(({ number }) => number)];
  for (const block of blocks) {
    const { line, title, stats } = block;
    const filled = stats.filter(({ value, more }) => value || more.length > 0);
    // A lone "Note:" in running text is no stat block, and nor is a form that nobody has filled in.
    if (filled.length < 2) {
      passedOver.push(linesOf(block));
      continue;
    }
    const found = kind ?? importer.kindOf(block);
    if (found) result.entries.push({ line, kind: found, ...importer.transcribe(block, found, ruleset) });
    else result.foreign.push({ line, title, labels: stats.map(({ label }) => label) });
  }
  return { ...result, passedOver: [...new Set(passedOver.flat())].sort((one, other) => one - other) };
}
