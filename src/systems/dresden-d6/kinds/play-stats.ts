/** Reduces a spell or a focus to what play needs. */
import { sum } from '../../../model/derivation.ts';
import type { Check } from '../../../model/figure.ts';
import type { Ruleset } from '../charts.ts';
import { beamDice, namedMinimum } from '../engine/effect.ts';
import type { FocusItem } from '../engine/items.ts';
import { rangeText } from '../engine/range.ts';
import { durationOf, hasFocus, isRitual, isWard, type Spell } from '../engine/spell.ts';
import { isAttuned } from '../play/attempt.ts';
import type { PlayStatsOf, Price } from '../play/journal.ts';
import type { SpellEntry } from '../schemas/spells-and-items.ts';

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

export function spellStats(spell: SpellEntry, checks: Check[], ruleset: Ruleset): PlayStatsOf<'spells'> {
  const price = (suffix: string): Price | undefined => {
    const [first, second] = ['difficulty', 'mojo'].map((field) =>
      checks.find(({ key }) => key === field + suffix),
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

export function attunementOf({ skills = [], elements = [] }: FocusItem): Parameters<typeof isAttuned>[0] {
  return { skills: skills.map(({ id }) => id), elements: elements.flatMap(({ anyOf }) => anyOf) };
}

/** Whether a focus fits a spell as it is written, by the rule that the journal casts by. */
export function focusFits(
  item: FocusItem,
  { skill, elements = [] }: Spell & Pick<FocusItem, 'elements'>,
): boolean {
  return isAttuned(attunementOf(item), { skill: skill?.id, elements: elements.map(({ anyOf }) => anyOf) });
}
