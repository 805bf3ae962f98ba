import { stringify } from 'yaml';
import { bonusText } from '../../engine/bonus.ts';
import { powerLabel, type Holdings } from '../../engine/build.ts';
import { named, type Plan } from './plan.ts';

function unlessEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

function written(holdings: Holdings): object | undefined {
  const fields = {
    evocation: unlessEmpty(holdings.evocation.map(bonusText)),
    thaumaturgy: unlessEmpty(holdings.thaumaturgy.map(bonusText)),
    elements: unlessEmpty(holdings.elements),
    rotes: holdings.rotes,
    'focus-slots': holdings['focus-slots'] || undefined,
  };
  return Object.values(fields).some((value) => value !== undefined) ? fields : undefined;
}

/** A plan as a file of the `casters` kind. */
export function planYaml(plan: Plan): string {
  const { name, powers, lore, refinements, start, bought, 'items-of-power': items } = named(plan);
  return stringify({
    name,
    powers: powers.map(powerLabel),
    lore,
    refinements,
    start: written(start),
    bought: written(bought),
    'items-of-power': unlessEmpty(
      items.map((item) => ({ name: item.name, refinements: item.refinements, ...written(item) })),
    ),
    'sponsor-discount': (powers.includes('sponsored-magic') && plan['sponsor-discount']) || undefined,
  });
}
