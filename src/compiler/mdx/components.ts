import type { Book, Result } from '../../model/compendium.ts';
import { spellOut } from '../../model/derivation.ts';
import { ReadError, attempt } from '../../model/fields/read-error.ts';
import { playedDerivation } from '../../model/figure.ts';
import { markSteps } from '../../model/guess.ts';
import type { Calculator, Context, System } from '../../model/system.ts';
import { cellText, type Ruleset } from '../../model/table.ts';
import { blocksOf, chartBlock, type Block } from '../../model/text/blocks.ts';
import { slugify } from '../../model/text/fold.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { plainText } from '../../model/text/prose.ts';
import { NOTE_TITLES } from '../../model/text/wording.ts';
import { oncePerRuleset, rulesetFrom } from '../../rules/ruleset.ts';
import { hasHouseRules, markedAgainst, stockRuleset } from '../../rules/stock.ts';
import { cellResult, checkProperties } from '../cells.ts';
import { bareError, type BareDiagnostic } from '../content-file.ts';
import { rulingLink } from '../links/data-links.ts';
import { validate } from '../validate.ts';
import { COMPONENTS, type Use } from './scan.ts';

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
  /** Where an example prints another number than the rules give. */
  mismatch?: BareDiagnostic;
}

type Computed = Printed & { result: Result };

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

function keyed<T extends string | { id: string }>(items: readonly T[]): Record<string, T> {
  return Object.fromEntries(items.map((item) => [typeof item === 'string' ? item : item.id, item]));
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
  const guesses = (guessed?.split(',') ?? []).map((field) => ({ field: slugify(field) }));
  const stray = guesses.find(({ field }) => !(field in inputs));
  if (stray) {
    const hint = didYouMean(stray.field, Object.keys(inputs));
    const message = `"guessed" names "${stray.field}", which the example does not give.`;
    throw new ReadError(message, hint, 'stray-guess');
  }
  const derivation = markSteps(calculator.run(value, ruleset), guesses);
  const { total } = derivation;
  const computed = { text: String(total), result: { label: calculator.label, value: total, derivation } };
  if (printed === undefined || Number(printed) === total) return computed;
  const message = `The example prints ${printed}, but the rules give ${total}:\n${spellOut(derivation)}`;
  const hint = 'Correct the inputs, or remove "printed" and say in the text how the two differ.';
  return { ...computed, mismatch: bareError('example-mismatch', message, hint) };
}

/** A number under a table's rules, with the book's beside it. */
function atTheTable({ book, isBuiltIn }: BodyContext, compute: (ruleset: Ruleset) => Computed): Computed {
  const ruleset = rulesetFrom(book);
  if (!hasHouseRules(ruleset)) return compute(ruleset);
  const stock = attempt(() => compute(stockRuleset(ruleset)));
  // A table cannot edit a built-in chapter, so there the book's number stays, marked as out of play.
  if (isBuiltIn && stock && !attempt(() => compute(ruleset)))
    return { ...stock, result: { ...stock.result, outOfPlay: true } };
  const table = compute(ruleset);
  const result = {
    ...table.result,
    derivation: markedAgainst(table.result.derivation, stock?.result.derivation, ruleset),
  };
  if (!stock) return { ...table, result };
  if (stock.text !== table.text) result.stock = stock.text;
  const message = `The example prints ${stock.text}, which is the book's figure. Your house rules make it ${table.text}, and that is shown.`;
  if (isBuiltIn || !table.mismatch || stock.mismatch)
    return { ...table, result, mismatch: (isBuiltIn ? stock : table).mismatch };
  return { ...table, result, mismatch: { severity: 'notice', code: 'repriced', message } };
}

function fromEntry(use: Use, { find }: BodyContext): Printed {
  checkProperties(use.name, use.props, COMPONENTS.Figure);
  const link = use.props.entry;
  if (link === undefined) throw new ReadError(`<${use.name}> needs the property "entry".`);
  const checks = find(link)?.checks;
  // The link's own check reports an entry that is not there, and the entry's file one that is broken.
  if (!checks) return { text: '', link };
  const byKey = Object.fromEntries(checks.map((check) => [check.key, check]));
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
  const known = COMPONENTS[use.name];
  if (known) checkProperties(use.name, use.props, known);
  const example = (): Printed => atTheTable(around, (ruleset) => calculated(use, system, ruleset));
  switch (use.name) {
    case 'Chart': {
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
      const { id, title, ruling } = pick(use, 'id', keyed(book.rulings));
      return {
        text: plainText(` ${title}: ${ruling}`),
        blocks: titled(`Our ruling ${id}: ${title}`, ...blocksOf(ruling)),
        link: rulingLink(id),
      };
    }
    case 'Ruled': {
      const { ruling, house, options = [] } = pick(use, 'id', keyed(book.rulings));
      const fits = use.props.fits && pick(use, 'fits', keyed(options.map(({ id }) => id)));
      return house?.stock && !(fits && fits === house.option)
        ? { text: plainText(ruling), replaces: true }
        : { text: '' };
    }
    case 'Drawing':
      pick(use, 'id', keyed(system.drawings ?? []));
      return { text: '' };
    case 'Note':
      return { text: '', blocks: titled(pick(use, 'kind', NOTE_TITLES, 'tip')) };
    case 'Secret':
      return use.node.type === 'mdxJsxFlowElement'
        ? { text: ' ', blocks: titled('Secret'), closing: 'End of the secret' }
        : { text: ' (Secret) ', closing: ' (end of the secret)' };
    case 'Example':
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
