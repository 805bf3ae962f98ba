import type { Ruleset } from '../../rules/ruleset.ts';
import { statBlocks, type StatBlock, type Vocabulary } from './stat-blocks.ts';

/** Something in a block that could not be read, or only in part. */
export interface ImportNote {
  line: number;
  /** The field that it bears on, if any. */
  field?: string;
  message: string;
  /** The block's own words, which the file keeps as a comment. */
  kept?: string;
}

/** A stat block in the terms of an entry's file. */
export interface Transcript {
  /** As they would be typed: text, or lists and sets of it. */
  fields: Record<string, unknown>;
  /** By field: a value that only the prose suggests, for the author to confirm. */
  proposals: Record<string, string>;
  notes: ImportNote[];
}

/** How a system reads the stat blocks of its book. */
export interface Importer<Rules = Ruleset> {
  vocabulary(ruleset: Rules): Vocabulary;
  /** The ids of the kinds that it can read. */
  kinds: readonly string[];
  /** Undefined for a block from another game. */
  kindOf(block: StatBlock): string | undefined;
  transcribe(block: StatBlock, kind: string, ruleset: Rules): Transcript;
}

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
