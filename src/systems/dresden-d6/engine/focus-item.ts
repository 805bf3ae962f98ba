import { sumOf, type Derivation } from '../../../model/derivation.ts';
import { counted } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { formatDice } from '../notation/dice.ts';
import type { FocusEntry } from '../schemas/items.ts';
import { flooredPrice, gmSteps, rowStep, type Line, type Price } from './price.ts';

export type FocusItem = Pick<FocusEntry, 'elements' | 'skills' | 'bonus' | 'bonus-to' | 'gm-modifier'>;

export function focusDifficulty(item: FocusItem, ruleset: Ruleset): Price {
  const more = new Set(item.skills?.map(({ id }) => id)).size - 1;
  const extra = ruleset.charts['focus-crafting']['extra-skill'];
  const skills = more > 0 ? [rowStep(extra, counted(more, 'more skill'), more)] : [];
  const lines = [...bonusLines(item, ruleset), ...skills, ...gmSteps(item['gm-modifier'], ruleset)];
  return flooredPrice(lines, ruleset);
}

function bonusLines({ bonus, 'gm-modifier': gm }: FocusItem, { charts }: Ruleset): Line[] {
  if (!bonus) return [{ what: 'the bonus dice', path: ['bonus'], hint: 'Add "bonus: 1D" or "bonus: 2D".' }];
  const label = `${formatDice(bonus)} bonus`;
  const row = Object.values(charts['focus-crafting']).find(
    ({ dice }) => dice === bonus.dice && bonus.pips === 0,
  );
  if (row) return [rowStep(row, label)];
  if (gm && gm.value > 0) return [];
  const priced = Object.values(charts['focus-crafting']).flatMap(({ dice }) => (dice ? `${dice}D` : []));
  const hint = `The chart has ${priced.join(' and ') || 'no bonus'}. For any other bonus, the GM sets its price as a "gm-modifier".`;
  return [{ what: `a price for a ${label}`, path: ['bonus'], hint }];
}

/** A focus takes an item slot, and more for each element after the first. */
export function focusSlots({ elements = [] }: FocusItem, { charts }: Ruleset): Derivation {
  const more = new Set(elements.flatMap(({ anyOf }) => anyOf)).size - 1;
  const item = { label: 'the item', value: charts.slots.focus.slots, rule: 'rulings/e77' };
  if (more < 1) return sumOf([item]);
  const step = rowStep(charts['focus-crafting']['extra-element'], counted(more, 'more element'));
  const slots = charts['focus-crafting']['extra-element'].slots;
  return sumOf([item, { ...step, value: more * slots }]);
}
