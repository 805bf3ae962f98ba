import type { Step } from '../../../core/derivation.ts';
import type { Problem } from '../../../core/diagnostic.ts';
import { numberIn, rowOf, rowsOf, textIn, type Tables } from '../../../core/table.ts';
import { counted } from '../../../core/wording.ts';
import type { Modifier } from '../notation/modifier.ts';
import {
  advice,
  gmSteps,
  linesOf,
  priceOf,
  pricing,
  rowStep,
  storedSpellLine,
  withFloor,
  type Library,
  type Line,
  type Price,
} from './price.ts';
import { spellDifficulty } from './spell-difficulty.ts';
import { effectOf, storedEffectProblems, type StoredEffect } from './stored-effect.ts';

export interface EnchantedItem extends StoredEffect {
  /** A row of the crafting chart. */
  access?: string;
  charges?: number | 'always on';
  /** The GM's number, or a row of the complexity chart, which stands for the bottom of its band. */
  complexity?: number | string;
  'gm-modifier'?: Modifier;
}

const CHART = 'enchanted-crafting';

export function enchantedDifficulty(item: EnchantedItem, library: Library): Price {
  const { tables } = library;
  const { spell, access } = item;
  const lines = [
    ...(spell === undefined
      ? linesOf(spellDifficulty(effectOf(item), library))
      : pricing('spell', [storedSpellLine(spell, library, ['spell'])])),
    rowStep(tables, CHART, 'spell', 'holding a spell'),
    ...pricing(
      'access',
      access ? [rowStep(tables, CHART, access, textIn(rowOf(tables, CHART, access)).toLowerCase())] : [],
    ),
    ...pricing('charges', chargeSteps(item, tables)),
    complexityLine(item, tables),
    ...gmSteps(item['gm-modifier'], tables),
  ];
  return withFloor(priceOf(lines), tables);
}

function chargeSteps({ charges = 1 }: EnchantedItem, tables: Tables): Step[] {
  if (charges === 'always on') return [rowStep(tables, CHART, 'always-on', charges)];
  const more = charges - 1;
  return more > 0 ? [rowStep(tables, CHART, 'charges', counted(more, 'more charge'), more)] : [];
}

function complexityLine({ complexity }: EnchantedItem, tables: Tables): Line {
  if (complexity === undefined) {
    const hint = 'Add the GM\'s number, such as "complexity: 11", or a band, such as "complexity: simple".';
    return { what: 'the complexity of construction', path: ['complexity'], hint };
  }
  const value =
    typeof complexity === 'number' ? complexity : numberIn(rowOf(tables, 'complexity', complexity), 'least');
  const band = rowsOf(tables, 'complexity').findLast((row) => numberIn(row, 'least') <= value);
  return {
    label: 'complexity',
    value,
    input: 'complexity',
    rule: band ? `tables/complexity#${band.id}` : 'tables/complexity',
  };
}

export function enchantedProblems(item: EnchantedItem, tables: Tables): Problem[] {
  const passive = advice('always-on', ['charges'], 'Only a passive effect can be always on (ruling E75).');
  return [...storedEffectProblems(item, tables), ...(item.charges === 'always on' ? [passive] : [])];
}
