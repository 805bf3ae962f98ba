import { defineKind, facet } from '../../../model/define.ts';
import { entryFields } from '../../../model/fields/entry-fields.ts';
import { group, prose, choice } from '../../../model/fields/fields.ts';
import { cellText } from '../../../model/table.ts';
import { capitalised } from '../../../model/text/wording.ts';
import type { Stat, Tag } from '../../../model/view.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { PIPS, SUITS } from '../engine/cards.ts';
import {
  categoryName,
  demandOf,
  rarityName,
  takesUnits,
  unitsOf,
  type Category,
  CATEGORIES,
} from '../engine/components.ts';
import { categoryField } from '../schemas.ts';

export const categoryFacet = facet('category', { order: CATEGORIES.map(({ label }) => label) });
export const rarityFacet = facet('rarity', { order: ['Common', 'Uncommon', 'Rare', 'Exotic'] });

export function categoryTag(category: Category): Tag {
  return { label: categoryName(category), icon: category, link: `components/?category=${category}` };
}

function costStats(category: Category, rarity: string, ruleset: Ruleset): Stat[] {
  const cost = (units: number): string => demandOf(category, rarity, units, ruleset).text;
  if (!takesUnits(category)) return [{ label: 'Any suit', value: capitalised(cost(1)), key: true }];
  return SUITS.map((suit, index) => ({
    label: `${capitalised(suit)} ${PIPS[suit]}`,
    value: cost(unitsOf(suit, ruleset)),
    key: index === 0,
  }));
}

export const components = defineKind({
  id: 'components',
  name: 'Component',
  summary: 'What a card can be spent on: five categories at four rarities, with the cost for each suit.',
  schema: ({ charts }: Ruleset) =>
    group('Something that a Spellchamy spell can ask for.', {
      ...entryFields,
      category: categoryField,
      rarity: choice(
        'How rare it is, which decides the cards that can ask for it.',
        Object.values(charts.rarity),
      ),
      description: prose('What it is.').optional(),
    }),
  view({ category, rarity }, { ruleset }) {
    const row = rowIn(ruleset.charts[category], rarity);
    const cell = (key: string): string => cellText(row, { key, heading: '' });
    const grade = [
      cell('needs'),
      cell('examples') && `The rulebook’s examples: ${cell('examples')}.`,
      `See [the chart](tables/${category}#${rarity}).`,
    ];
    return {
      stats: [
        { label: 'Category', value: categoryName(category), key: true, tags: [categoryTag(category)] },
        { label: 'Rarity', value: rarityName(rarity, ruleset), key: true },
        { label: 'Cards', value: rowIn(ruleset.charts.rarity, rarity).ranks.join(', '), key: true },
        ...costStats(category, rarity, ruleset),
      ],
      sections: [{ heading: 'At this rarity', text: grade.filter(Boolean).join('\n') }],
      facets: { category: [categoryName(category)], rarity: [rarityName(rarity, ruleset)] },
    };
  },
  facets: [
    { ...categoryFacet, pages: true },
    { ...rarityFacet, pages: true },
  ],
  prompts: ['category', 'rarity', 'description'],
});
