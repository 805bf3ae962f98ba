/** "Make it castable": the smallest changes that bring a spell within a caster's reach. */
import { sum } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { formatDice } from '../notation/dice.ts';
import { formatDuration, LONGEST_COUNT, TIME_UNITS } from '../notation/duration.ts';
import { rowName, sizesOf } from '../notation/term.ts';
import { durationStep, secondsIn } from './duration.ts';
import { mojoCost, type PriceContext } from './price.ts';
import { spellDifficulty } from './spell-difficulty.ts';
import { hasFocus, type Spell } from './spell.ts';

/** `component`, `link` and `verb` are the words that propose each. `rites` are in rising order of discount. */
export const MEANS = [
  { id: 'vocal', label: 'My voice', component: 'speak the words' },
  { id: 'gestures', label: 'My hands', component: 'add gestures' },
  { id: 'material', label: 'A material', component: 'use up a material' },
  { id: 'focus', label: 'A focus', component: 'use a focus' },
  { id: 'piece-of-person', label: 'A lock of hair', link: "use the target's hair" },
  { id: 'possession', label: 'A possession', link: 'use something that the target owns' },
  { id: 'effigy', label: 'An effigy', link: 'use an effigy' },
  { id: 'altar', label: 'An altar', verb: 'use a', rites: ['simple-altar', 'complex-altar'] },
  { id: 'hours', label: 'Hours', verb: 'put in', rites: ['hours-of-casting'] },
  { id: 'weaker', label: 'A weaker spell' },
  {
    id: 'bloodletting',
    label: 'Bloodletting',
    verb: 'add',
    rites: ['lesser-bloodletting', 'greater-bloodletting'],
  },
  {
    id: 'animal-sacrifice',
    label: 'An animal sacrifice',
    verb: 'make a',
    rites: ['lesser-animal-sacrifice', 'greater-animal-sacrifice'],
  },
] as const;

export type Means = (typeof MEANS)[number]['id'];

export interface Resources {
  means: Means[];
  helpers: number;
}

interface Change {
  label: string;
  /** How many steps weaker it leaves the spell. */
  loss?: number;
  /** The fields that it sets, given the spell as other changes have left it. */
  fields: (spell: Spell) => Spell;
}

/** Changes of one kind, of which a plan takes one. The mildest is first, and a later one never costs more. */
type Reduction = Change[];

/** In the order in which a player would rather leave them alone. */
export function reductionsFor(spell: Spell, { means, helpers }: Resources, ruleset: Ruleset): Reduction[] {
  const { components, rituals, 'symbolic-links': links } = ruleset.charts;
  const atHand = MEANS.filter(({ id }) => means.includes(id));
  const reductions: Reduction[] = [
    means.includes('weaker') ? fewerDice(spell) : [],
    cheaperDurations(spell, means.includes('weaker'), ruleset),
    ...atHand
      .filter((each) => 'rites' in each)
      .map(({ verb, rites }) =>
        betterRites(
          spell,
          verb,
          rites.filter((id) => isDiscount(rituals[id])),
        ),
      )
      .reverse(),
    moreChanters(spell, helpers, rituals.chanters),
    ...atHand
      .filter((each) => 'component' in each)
      .filter(({ id }) => isDiscount(components[id]) && !(id === 'focus' ? hasFocus(spell) : spell[id]?.used))
      .map(({ id, component }) => [{ label: component, fields: () => ({ [id]: { used: true } }) }]),
    ...atHand
      .filter((each) => 'link' in each)
      .filter(({ id }) => isDiscount(links[id]) && !spell['symbolic-links']?.includes(id))
      .map(({ id, link }): Reduction => [
        { label: link, fields: (cast) => ({ 'symbolic-links': [...(cast['symbolic-links'] ?? []), id] }) },
      ]),
  ];
  return reductions.filter((changes) => changes.length > 0);
}

/** A table may have removed a row, or priced it in another way. */
function isDiscount(row: PricedRow | undefined): boolean {
  return row?.each === undefined && (row?.value ?? 0) < 0;
}

function fewerDice({ dice: bought = { dice: 0, pips: 0 } }: Spell): Reduction {
  return Array.from({ length: bought.dice - 1 }, (_, at) => {
    const dice = { ...bought, dice: bought.dice - at - 1 };
    return { label: `drop to ${formatDice(dice)}`, loss: at + 1, fields: () => ({ dice }) };
  });
}

/**
 * Each is cheaper than the last, and the longest span to be had at its price. The first may last longer
 * than the spell did (E23), and then needs nobody's leave.
 */
function cheaperDurations({ duration }: Spell, mayWeaken: boolean, ruleset: Ruleset): Reduction {
  if (!duration || !('count' in duration)) return [];
  const wanted = duration.count * secondsIn(duration.unit, ruleset);
  const spans = TIME_UNITS.flatMap((unit) => {
    const seconds = secondsIn(unit, ruleset);
    return Array.from({ length: Math.min(LONGEST_COUNT, Math.ceil(wanted / seconds)) }, (_, index) => {
      const span = { unit, count: index + 1 };
      const lasts = Math.min(wanted, span.count * seconds);
      return { span, lasts, price: durationStep(span, ruleset).value };
    });
  }).sort((one, other) => other.lasts - one.lasts || one.price - other.price);

  const changes: Reduction = [];
  let [cheapest, loss] = [durationStep(duration, ruleset).value, 0];
  for (const { span, lasts, price } of spans) {
    if (price >= cheapest || (lasts < wanted && !mayWeaken)) continue;
    cheapest = price;
    if (lasts < wanted) loss += 1;
    const label = `${loss ? 'shorten it to' : 'make it last'} ${formatDuration(span)}`;
    changes.push({ label, loss, fields: () => ({ duration: span }) });
  }
  return changes;
}

/** A rite takes the place of a lesser one of its kind, as hours of casting do of minutes. */
function betterRites({ ritual = [] }: Spell, verb: string, rites: string[]): Reduction {
  const replaced = rites.includes('hours-of-casting') ? ['minutes-of-casting'] : rites;
  return rites.slice(rites.findLastIndex((id) => ritual.some((rite) => rite.id === id)) + 1).map((id) => ({
    label: `${verb} ${rowName(id)}`,
    fields: ({ ritual = [] }) => ({
      ritual: [...ritual.filter((rite) => !replaced.includes(rite.id)), { id }],
    }),
  }));
}

function moreChanters({ ritual = [] }: Spell, helpers: number, row: PricedRow | undefined): Reduction {
  const sizes = row && Number(row.each) < 0 && sizesOf(row);
  if (!sizes) return [];
  const present = ritual.find(({ id }) => id === row.id)?.size ?? 0;
  const fewest = Math.max(1, sizes.min - present);
  return Array.from({ length: Math.min(helpers, sizes.max - present) - fewest + 1 }, (_, more) => ({
    label: `have ${counted(fewest + more, 'helper')} chant`,
    fields: ({ ritual = [] }) => ({
      ritual: [...ritual.filter(({ id }) => id !== row.id), { id: row.id, size: present + fewest + more }],
    }),
  }));
}

export interface Goal {
  mojo: number;
  /** Added to every difficulty, as for a caster who lacks the skill. */
  surcharge?: number;
  /** The chance wanted, from 0 to 1, and the caster's chance at any difficulty. */
  chance: number;
  chanceAt(difficulty: number): number;
}

export interface Plan<Cast> {
  changes: string[];
  /** How many dice, rounds and the like the spell gives up. */
  loss: number;
  spell: Cast;
  difficulty: number;
}

/** The plans for a caster who is known only by their Mojo and their chance at each difficulty. */
export function castablePlans<Cast extends Spell>(
  spell: Cast,
  goal: Goal,
  resources: Resources,
  context: PriceContext,
  most: number,
): Plan<Cast>[] {
  function isWithin(cast: Cast): boolean {
    const difficulty = spellDifficulty(cast, context).total + (goal.surcharge ?? 0);
    return (
      mojoCost(difficulty, context.tables).total <= goal.mojo && goal.chanceAt(difficulty) >= goal.chance
    );
  }
  return plansThat(isWithin, spell, resources, context, most);
}

/**
 * Plans that will do, and would not with any one change dropped or eased. Those with the fewest
 * changes come first; among them, those that weaken the spell least, and then those that overshoot least.
 */
export function plansThat<Cast extends Spell>(
  willDo: (spell: Cast) => boolean,
  spell: Cast,
  resources: Resources,
  context: PriceContext,
  most: number,
): Plan<Cast>[] {
  const applied = (changes: Change[]): Cast =>
    changes.reduce((cast, { fields }) => ({ ...cast, ...fields(cast) }), spell);
  const works = (changes: Change[]): boolean => willDo(applied(changes));

  if (willDo(spell)) return [];
  const all = reductionsFor(spell, resources, context.tables);
  if (!works(utmost(all))) return [];

  const plans: Plan<Cast>[] = [];
  for (let size = 1; size <= all.length && plans.length < most; size += 1) {
    for (const reductions of choices(all, size)) {
      const changes = mildest(reductions, works);
      if (!changes) continue;
      const cast = applied(changes);
      plans.push({
        changes: changes.map(({ label }) => label).reverse(),
        loss: sum(changes.map(({ loss = 0 }) => loss)),
        spell: cast,
        difficulty: spellDifficulty(cast, context).total,
      });
    }
  }
  return plans
    .sort((a, b) => a.changes.length - b.changes.length || a.loss - b.loss || b.difficulty - a.difficulty)
    .slice(0, most);
}

const utmost = (reductions: Reduction[]): Change[] => reductions.flatMap((changes) => changes.slice(-1));

/** The mildest changes that work, sparing the earlier reductions first; nothing if one of them is not needed. */
function mildest(reductions: Reduction[], works: (changes: Change[]) => boolean): Change[] | undefined {
  let changes = utmost(reductions);
  if (!works(changes)) return undefined;
  for (const [at, reduction] of reductions.entries()) {
    let [low, high] = [0, reduction.length - 1];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      const tried = changes.with(at, reduction[middle] as Change);
      if (works(tried)) [high, changes] = [middle, tried];
      else low = middle + 1;
    }
  }
  return changes.some((_, at) => works(changes.toSpliced(at, 1))) ? undefined : changes;
}

function* choices<Item>(items: Item[], size: number): Generator<Item[]> {
  if (size === 0) yield [];
  else {
    for (const [at, item] of items.entries()) {
      for (const rest of choices(items.slice(at + 1), size - 1)) yield [item, ...rest];
    }
  }
}
