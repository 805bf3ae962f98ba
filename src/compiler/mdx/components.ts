import type { Book, Result } from '../../model/compendium.ts';
import { spellOut } from '../../model/derivation.ts';
import { ReadError } from '../../model/fields/read-error.ts';
import { playedDerivation } from '../../model/figure.ts';
import { markSteps } from '../../model/guess.ts';
import type { Calculator, Context, System } from '../../model/system.ts';
import { cellText, type Ruleset } from '../../model/table.ts';
import { blocksOf, chartBlock, type Block } from '../../model/text/blocks.ts';
import { slugify } from '../../model/text/fold.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { plainText } from '../../model/text/prose.ts';
import { NOTE_TITLES } from '../../model/text/wording.ts';
import { oncePerRuleset } from '../../rules/ruleset.ts';
import { cellResult, checkProperties } from '../cells.ts';
import { bareError, type BareDiagnostic } from '../content-file.ts';
import { atTheTable, type Computed } from '../house-rules/house-examples.ts';
import { rulingLink } from '../links/data-links.ts';
import { validate } from '../validate.ts';
import type { Use } from './scan.ts';

export interface BodyContext extends Pick<Context, 'find'> {
  system: System;
  book: Book;
  isBuiltIn?: boolean;
}

/** What a component prints: its words for search, what it links to, and the engine's result if it asks for one. */
export interface Printed {
  text: string;
  /** Set unless it stands within a line. Its children follow these. */
  blocks?: Block[];
  /** Its own words stand in place of its children. */
  replaces?: boolean;
  /** Stands after its children in blocks, which have no other way to show where it ends. */
  closing?: string;
  link?: string;
  result?: Result;
  diagnostics?: BareDiagnostic[];
}

function titled(title: string, ...blocks: Block[]): Block[] {
  return [{ type: 'paragraph', spans: [{ text: title, bold: true }] }, ...blocks];
}

function pick<T>({ name, props }: Use, prop: string, choices: Record<string, T>, fallback?: string): T {
  const typed = props[prop] ?? fallback;
  const found = Object.entries(choices).find(([id]) => id.toLowerCase() === typed?.toLowerCase());
  if (found) return found[1];
  const message =
    typed === undefined ? `<${name}> needs the property "${prop}".` : `<${name}> has no ${prop} "${typed}".`;
  throw new ReadError(message, didYouMean(typed ?? '', Object.keys(choices)), 'dangling-link');
}

function keyed<T>(items: readonly T[], keyOf: (item: T) => string = String): Record<string, T> {
  return Object.fromEntries(items.map((item) => [keyOf(item), item]));
}

const inputsFor = oncePerRuleset((ruleset: Ruleset) =>
  oncePerRuleset((calculator: Calculator) => calculator.inputs(ruleset)),
);

function calculated(use: Use, system: System, ruleset: Ruleset): Computed {
  const calculator = pick(use, 'of', system.calculators);
  const { of: _, printed, guessed, ...inputs } = use.props;
  const { value, diagnostics } = validate(inputsFor(ruleset)(calculator), inputs);
  const [unread] = diagnostics;
  if (unread) throw new ReadError(unread.message, unread.hint, unread.code);
  const found: BareDiagnostic[] = [];
  const guesses = (guessed?.split(',') ?? []).map((field) => ({ field: slugify(field) }));
  const stray = guesses.find(({ field }) => !(field in inputs));
  if (stray) {
    const hint = didYouMean(stray.field, Object.keys(inputs));
    const message = `"guessed" names "${stray.field}", which the example does not give.`;
    throw new ReadError(message, hint, 'stray-guess');
  }
  const derivation = markSteps(calculator.run(value, ruleset), guesses);
  if (printed !== undefined && Number(printed) !== derivation.total) {
    const message = `The example prints ${printed}, but the rules give ${derivation.total}:\n${spellOut(derivation)}`;
    const hint = 'Correct the inputs, or remove "printed" and say in the text how the two differ.';
    found.push(bareError('example-mismatch', message, hint));
  }
  return {
    text: String(derivation.total),
    result: { label: calculator.label, value: derivation.total, derivation },
    diagnostics: found,
  };
}

function fromEntry(use: Use, { find }: BodyContext): Printed {
  checkProperties(use.name, use.props, ['entry', 'of', 'show']);
  const link = use.props.entry;
  if (link === undefined) throw new ReadError(`<${use.name}> needs the property "entry".`);
  const checks = find(link)?.checks;
  // The link's own check reports an entry that is not there, and the entry's file one that is broken.
  if (!checks) return { text: '', link };
  const byKey = keyed(checks, ({ key }) => key);
  const check = pick(use, 'of', byKey, checks[0]?.key);
  const { printed, computed, effective, stock, label, derivation } = check;
  const played = {
    value: effective,
    derivation: playedDerivation(check),
    ...(stock !== undefined && { stock: String(stock) }),
  };
  const choices = {
    printed: { value: printed, derivation },
    computed: { value: computed, derivation },
    effective: played,
  };
  const shown = pick(use, 'show', choices, 'effective');
  return { text: String(shown.value ?? ''), link, result: { label, ...shown } };
}

/** Throws `ReadError` where a component asks for something that is not there, or does not add up. */
export function printedBy(use: Use, around: BodyContext): Printed {
  const { system, book } = around;
  const only = (known: string[]): void => checkProperties(use.name, use.props, known);
  const example = (): Printed => atTheTable(around, (ruleset) => calculated(use, system, ruleset));
  switch (use.name) {
    case 'Chart': {
      only(['id']);
      const { id, title, note = '', rows, columns } = pick(use, 'id', book.tables);
      const cells = rows.flatMap((row) => [
        ...columns.map((column) => cellText(row, column)),
        ...(row.aliases ?? []),
      ]);
      return {
        text: plainText(` ${title}: ${cells.join(' · ')}. ${note}`),
        blocks: titled(title, chartBlock({ rows, columns }), ...blocksOf(note)),
        link: `tables/${id}`,
      };
    }
    case 'Ruling': {
      only(['id']);
      const rulings = keyed(book.rulings, ({ id }) => id);
      const { id, title, ruling } = pick(use, 'id', rulings);
      return {
        text: plainText(` ${title}: ${ruling}`),
        blocks: titled(`Our ruling ${id}: ${title}`, ...blocksOf(ruling)),
        link: rulingLink(id),
      };
    }
    case 'Ruled': {
      only(['id', 'fits']);
      const rulings = keyed(book.rulings, ({ id }) => id);
      const { ruling, house, options = [] } = pick(use, 'id', rulings);
      const fits = use.props.fits && pick(use, 'fits', keyed(options.map(({ id }) => id)));
      return house?.stock && !(fits && fits === house.option)
        ? { text: plainText(ruling), replaces: true }
        : { text: '' };
    }
    case 'Drawing':
      only(['id']);
      pick(use, 'id', keyed(system.drawings ?? []));
      return { text: '' };
    case 'Note':
      only(['kind']);
      return { text: '', blocks: titled(pick(use, 'kind', NOTE_TITLES, 'tip')) };
    case 'Secret':
      only([]);
      return use.node.type === 'mdxJsxFlowElement'
        ? { text: ' ', blocks: titled('Secret'), closing: 'End of the secret' }
        : { text: ' (Secret) ', closing: ' (end of the secret)' };
    case 'Example':
      only(['title']);
      return {
        text: use.props.title ? ` ${use.props.title}: ` : '',
        blocks: titled(use.props.title ? `Example: ${use.props.title}` : 'Example'),
      };
    case 'Cell':
      return atTheTable(around, ({ tables }) => {
        const result = cellResult(use.props, tables);
        return { text: result.text, result };
      });
    case 'Figure':
      return fromEntry(use, around);
    case 'Calc':
      return example();
    case 'Working': {
      const printed = use.props.entry === undefined ? example() : fromEntry(use, around);
      const { label, derivation } = printed.result ?? {};
      return {
        ...printed,
        blocks: blocksOf(derivation && `${label} ${derivation.total}: ${spellOut(derivation)}`),
      };
    }
  }
}
