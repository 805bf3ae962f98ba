import type { Step } from '../../../core/derivation.ts';
import type { Tables } from '../../../core/table.ts';
import { COMPONENTS, isCircle } from '../notation/component.ts';
import { rowName } from '../notation/row.ts';
import { conjurationSteps } from './conjuration.ts';
import { divinationLines, namedMinimum } from './divination.ts';
import { durationLines } from './duration.ts';
import { effectLines } from './effect.ts';
import {
  atLeast,
  gmSteps,
  priceOf,
  pricing,
  rowStep,
  termLine,
  withFloor,
  type Library,
  type Line,
  type Missing,
  type Price,
} from './price.ts';
import { rangeLines } from './range.ts';
import type { Spell } from './spell.ts';
import { wardLines } from './ward.ts';

const NO_DICE: Missing = {
  what: 'the effect dice',
  path: ['dice'],
  hint: 'Add a line such as "dice: 4D". For an effect that has no dice, the GM sets a "gm-modifier".',
};

/** The base, then every chart that the spell draws on, and the floor last. */
export function spellDifficulty(spell: Spell, library: Library): Price {
  const { tables } = library;
  const { relationship, ritual = [], 'symbolic-links': links = [] } = spell;
  const sum = priceOf([
    rowStep(tables, 'spell-base', 'base', 'base'),
    ...(hasPricedEffect(spell) ? [] : [NO_DICE]),
    ...effectLines(spell, tables),
    ...wardLines(spell, library),
    ...conjurationSteps(spell, tables),
    ...divinationLines(spell, tables),
    ...pricing('duration', durationLines(spell, tables)),
    ...pricing('range', rangeLines(spell, tables)),
    ...pricing(
      'relationship',
      relationship ? [rowStep(tables, 'relationship', relationship, rowName(relationship))] : [],
    ),
    ...componentSteps(spell, tables),
    ...links.map((link) => ({
      ...rowStep(tables, 'symbolic-links', link, `link (${rowName(link)})`),
      input: `symbolic-links/${link}`,
    })),
    ...ritual.map((rite, index): Line => termLine(tables, 'rituals', rite, ['ritual', index])),
    ...gmSteps(spell['gm-modifier'], tables),
  ]);
  const minimum = namedMinimum(spell, tables);
  return withFloor(minimum ? atLeast(sum, minimum) : sum, tables);
}

function hasPricedEffect({
  dice,
  divination,
  enchantment,
  object,
  scale,
  'gm-modifier': gm,
}: Spell): boolean {
  return Boolean(dice ?? divination ?? enchantment ?? object ?? scale) || (gm?.value ?? 0) > 0;
}

function componentSteps(spell: Spell, tables: Tables): Step[] {
  return COMPONENTS.filter((id) => spell[id]?.used).map((id) =>
    id === 'focus' && isCircle(spell.focus)
      ? rowStep(tables, 'rituals', 'circle', 'circle, which is no focus')
      : { ...rowStep(tables, 'components', id, id), input: id },
  );
}

export function withoutFocus<Cast extends Spell>(spell: Cast): Cast {
  return { ...spell, focus: undefined };
}
