/** Reduces an entry to what play needs. */
import { sum } from '../../../model/derivation.ts';
import { linksIn } from '../../../model/text/prose.ts';
import type { Ruleset } from '../charts.ts';
import { namedMinimum } from '../engine/divination.ts';
import { beamDice } from '../engine/effect.ts';
import { focusSlots, type FocusItem } from '../engine/focus-item.ts';
import { rangeText } from '../engine/range.ts';
import { durationOf, hasFocus, isRitual, isWard, type Spell } from '../engine/spell.ts';
import { isAttuned } from '../play/attempt.ts';
import type { EnchantedEntry } from './item-schemas.ts';
import type { SpellEntry } from './spell-schema.ts';
import type { ItemOfPowerEntry } from './item-of-power-schema.ts';
import type { PlayStats, PlayStatsOf, Price } from '../play/journal.ts';

/** An entry's checks, or a designer's figures under the same keys. */
export type Figures = readonly { key: string; effective: number | null; stock?: number }[];

/** What follows the casting roll. Only what applies is given, since every row of a list carries it. */
function workingsOf(spell: SpellEntry, ruleset: Ruleset): Partial<PlayStatsOf<'spells'>> {
  const { dice, shape = [], purposes, cantrip } = spell;
  const duration = durationOf(spell);
  const isOnSelf = spell.range && 'band' in spell.range && spell.range.band === 'self';
  const isHostile = purposes?.length
    ? purposes.some((id) => id === 'attack' || id === 'control')
    : dice && !spell.shield && !spell.veil;
  return {
    cantrip,
    effect: dice,
    beam: sum(shape.map((term) => beamDice(term, ruleset))) || undefined,
    area: (
      shape.find(({ id }) => ruleset.charts.effects[id]?.['lost-dice']) ??
      shape.find(({ id }) => id === 'area')
    )?.id,
    aimed: (isHostile && !isOnSelf && !isWard(spell) && !cantrip) || undefined,
    quickVeil: (spell.veil && !isRitual(spell)) || undefined,
    range: cantrip && !spell.range ? undefined : rangeText(spell, ruleset),
    duration: duration.unit === 'instant' ? undefined : duration,
    ritual: spell.ritual?.map(({ id, size }) => ({ id, size })),
    links: spell['symbolic-links'],
    minimum: namedMinimum(spell, ruleset)?.value,
  };
}

export function spellStats(spell: SpellEntry, figures: Figures, ruleset: Ruleset): PlayStatsOf<'spells'> {
  const price = (suffix: string): Price | undefined => {
    const [first, second] = ['difficulty', 'mojo'].map((field) =>
      figures.find(({ key }) => key === field + suffix),
    );
    const [difficulty, mojo] = [first?.effective, second?.effective];
    if (typeof difficulty !== 'number' || typeof mojo !== 'number') return undefined;
    const book = { difficulty: first?.stock ?? difficulty, mojo: second?.stock ?? mojo };
    return { difficulty, mojo, ...((book.difficulty !== difficulty || book.mojo !== mojo) && { book }) };
  };
  const elements = (spell.elements ?? []).map(({ anyOf }) => anyOf).filter((anyOf) => anyOf.length > 0);
  const shared = { kind: 'spells', skill: spell.skill.id, elements, ...workingsOf(spell, ruleset) } as const;
  if (!hasFocus(spell)) return { ...shared, bare: price('') };
  const focused = price('-with-focus');
  return focused
    ? { ...shared, bare: price(''), focused }
    : { ...shared, bare: price('-without-focus'), focused: price('') };
}

function attunementOf({ skills = [], elements = [] }: FocusItem): Parameters<typeof isAttuned>[0] {
  return { skills: skills.map(({ id }) => id), elements: elements.flatMap(({ anyOf }) => anyOf) };
}

/** Whether a focus fits a spell as it is written, by the rule that the journal casts by. */
export function focusFits(
  item: FocusItem,
  { skill, elements = [] }: Spell & Pick<FocusItem, 'elements'>,
): boolean {
  return isAttuned(attunementOf(item), { skill: skill?.id, elements: elements.map(({ anyOf }) => anyOf) });
}

export function focusStats(item: FocusItem, ruleset: Ruleset): PlayStats {
  return {
    kind: 'focus-items',
    ...attunementOf(item),
    bonus: item.bonus ?? { dice: 0, pips: 0 },
    toRoll: item['bonus-to'] === 'roll',
    slots: focusSlots(item, ruleset).total,
  };
}

export function enchantedStats({ charges = 1, recharge }: EnchantedEntry): PlayStats {
  return {
    kind: 'enchanted-items',
    charges: charges === 'always on' ? null : charges,
    ownRecharge: !!recharge,
  };
}

export const potionStats: PlayStats = { kind: 'potions' };

/** Of a prerequisite, the journal can check only the feats that it links to. */
export function itemOfPowerStats({
  prerequisite = '',
  powers,
}: Pick<ItemOfPowerEntry, 'prerequisite' | 'powers'>): PlayStats {
  return {
    kind: 'items-of-power',
    requires: linksIn(prerequisite).filter((link) => /^feats\/./.test(link)),
    enchantedSlots: sum(powers.map((power) => power['enchanted-slots'] ?? 0)),
  };
}

/** A view's dataset, from which an entry's page, its list row and its record all give the journal the same thing. */
export function playDataset(play: PlayStats): Record<string, string> {
  return { play: JSON.stringify(play) };
}
