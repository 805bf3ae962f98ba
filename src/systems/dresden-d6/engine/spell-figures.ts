/** A spell's difficulty and Mojo, with and without its focus, beside what its entry prints. */
import { sumOf } from '../../../model/derivation.ts';
import { errorAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import { figureKey, figureOf, type Figure } from '../../../model/figure.ts';
import type { Context } from '../../../model/system.ts';
import type { Ruleset } from '../charts.ts';
import { mojoCost, rowStep, difficultyFigure, type Price, type PriceContext } from './price.ts';
import { changedDifficulty, spellDifficulty, withoutFocus } from './spell-difficulty.ts';
import { hasFocus, type Spell } from './spell.ts';

type Variant = 'with-focus' | 'without-focus';
type Field = 'difficulty' | 'mojo';

type PrintedFigures = Partial<Record<Field | `${Field}-${Variant}`, number>>;
type PrintedSpell = Spell & PrintedFigures;

const SUFFIXES = { 'with-focus': ' with the focus', 'without-focus': ' without the focus' };

function printedAs(variant: Variant, spell: PrintedFigures): (keyof PrintedFigures)[] {
  return ([`difficulty-${variant}`, `mojo-${variant}`] as const).filter((key) => spell[key] !== undefined);
}

/** Printed second figures that would otherwise go unchecked. */
export function strayFigures(spell: PrintedSpell): FieldDiagnostic[] {
  const [focused, bare] = [printedAs('with-focus', spell), printedAs('without-focus', spell)];
  const [stray, cause] = hasFocus(spell)
    ? [focused.length > 0 ? bare : [], 'the first figures are already those without the focus']
    : [[...focused, ...bare], 'the spell has no focus'];
  return stray.map((key) =>
    errorAt([key], 'stray-figure', `"${key}" means nothing here: ${cause}.`, 'Remove it.'),
  );
}

/** An entry that prints a figure "with the focus" leads with the one without. Any other leads with its focus. */
export function spellFigures(
  spell: PrintedSpell,
  context: PriceContext,
  inPlay?: Context['inPlay'],
): Figure[] {
  const ruleset = context.tables;
  if (spell.cantrip) return cantripFigures(spell, ruleset);
  const focused = spellDifficulty(spell, context);
  if (!hasFocus(spell)) return figurePair(spell, focused, undefined, ruleset, inPlay).figures;

  const bare = spellDifficulty(withoutFocus(spell), context);
  const leadsBare = printedAs('with-focus', spell).length > 0;
  const [lead, other] = leadsBare ? [bare, focused] : [focused, bare];
  const variant = leadsBare ? 'with-focus' : 'without-focus';
  const first = figurePair(spell, lead, undefined, ruleset, inPlay);

  // Where play keeps a difficulty that the charts do not give, the second figure must follow from that one.
  const keepsPrint = first.isSettled && (lead.missing !== undefined || first.played !== lead.total);
  const follows = keepsPrint && spell[`difficulty-${variant}`] === undefined;
  const price = follows
    ? changedDifficulty(first.played, { focus: leadsBare ? 'gained' : 'lost' }, ruleset)
    : other;
  // An input that both lack is one diagnostic, not two.
  if (price.missing && spell[`difficulty-${variant}`] === undefined) return first.figures;
  const ruled = follows ? { value: price.total, ruling: 'E10' } : undefined;
  const second = figurePair(spell, price, variant, ruleset, inPlay, ruled).figures;
  if (follows && second[0]) second[0].charted = sumOf(other.steps);
  return [...first.figures, ...second];
}

/** The stated difficulty is the cantrip's one input, so there is nothing to check it against. It costs no Mojo. */
function cantripFigures(spell: PrintedSpell, ruleset: Ruleset): Figure[] {
  const mojo = sumOf([rowStep(ruleset.charts['spell-base'].cantrip, 'a cantrip')]);
  return [
    difficultyFigure(spellDifficulty(spell, { tables: ruleset })),
    figureOf('mojo', 'Mojo', mojo, spell.mojo),
  ];
}

/** A difficulty and its Mojo, and the difficulty that stands in play. */
function figurePair(
  spell: PrintedSpell,
  { missing, ...derivation }: Price,
  variant: Variant | undefined,
  ruleset: Ruleset,
  inPlay: Context['inPlay'],
  givenRuling?: Figure['ruled'],
): { figures: Figure[]; played: number; isSettled: boolean } {
  const heading = (field: Field, label: string): Omit<Figure, 'derivation'> => {
    const key = figureKey({ field, variant }) as keyof PrintedFigures;
    const suffix = variant ? SUFFIXES[variant] : '';
    return { field, variant, label: label + suffix, printed: spell[key] ?? null, path: [key] };
  };
  const difficulty = heading('difficulty', 'Difficulty');
  const mojo = heading('mojo', 'Mojo');
  const settled = inPlay?.({ ...difficulty, derivation });
  const listed = difficulty.printed ?? derivation.total;
  const ruled = givenRuling ?? (settled && byRuling(settled, ruleset));
  const played = ruled?.value ?? settled?.value ?? listed;
  const isSettled = settled !== undefined;
  const figures: Figure[] = [{ ...difficulty, derivation, missing, ruled }];
  if (missing && difficulty.printed === null) return { figures, played, isSettled };

  // A printed Mojo is checked against the printed difficulty, so that one slip makes one erratum. A wrong
  // difficulty that does not stand in play is about to be refused, and the Mojo must fit the right one.
  const cost = mojoCost(isSettled || missing ? listed : derivation.total, ruleset);
  const paid = mojoCost(played, ruleset);
  const mojoRuled =
    ruled && played !== listed ? { ...ruled, value: paid.total, derivation: paid } : undefined;
  figures.push({ ...mojo, derivation: cost, follows: figureKey(difficulty), ruled: mojoRuled });
  return { figures, played, isSettled };
}

/** What a ruling puts in place of a listed difficulty: the charts' figure, or the floor that it lies under. */
function byRuling(
  { value, ruling }: { value: number; ruling?: string },
  { charts }: Ruleset,
): Figure['ruled'] {
  if (ruling) return { value, ruling };
  const floor = charts['spell-base'].floor.value;
  return value < floor ? { value: floor, ruling: 'E02' } : undefined;
}
