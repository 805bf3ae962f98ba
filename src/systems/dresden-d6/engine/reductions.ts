/** The ways to bring a spell's difficulty down, given what the caster has to hand. */
import { counted } from '../../../model/text/wording.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import { formatDice } from '../notation/dice.ts';
import { formatDuration, LONGEST_COUNT, TIME_UNITS } from '../notation/duration.ts';
import { rowName, sizesOf } from '../notation/term.ts';
import { durationStep, secondsIn } from './duration.ts';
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

export interface Change {
  label: string;
  /** How many steps weaker it leaves the spell. */
  loss?: number;
  /** The fields that it sets, given the spell as other changes have left it. */
  fields: (spell: Spell) => Spell;
}

/** Changes of one kind, of which a plan takes one. The mildest is first, and a later one never costs more. */
export type Reduction = Change[];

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
