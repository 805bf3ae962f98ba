import { choice, type Field } from '../../../model/fields/fields.ts';
import type { Facet, Icon } from '../../../model/system.ts';
import type { Tag } from '../../../model/view.ts';
import type { Ruleset } from '../charts.ts';
import { CATEGORIES, categoryName, type Category } from '../engine/components.ts';

export const categoryField: Field<Category> = choice(
  'Which of the five categories it belongs to.',
  CATEGORIES,
);

/** One of a chart's rows, by its label or an alias. */
export function rowField(description: string, table: 'rarity' | 'hands', { charts }: Ruleset): Field<string> {
  return choice(
    description,
    Object.values(charts[table]).map((row) => ({ id: row.id, label: row.label, aliases: row.aliases })),
  );
}

export const categoryFacet: Facet = {
  id: 'category',
  label: 'Category',
  type: 'choice',
  order: CATEGORIES.map(({ label }) => label),
};

export const rarityFacet: Facet = {
  id: 'rarity',
  label: 'Rarity',
  type: 'choice',
  order: ['Common', 'Uncommon', 'Rare', 'Exotic'],
};

export function categoryTag(category: Category): Tag {
  return { label: categoryName(category), icon: category, link: `components/?category=${category}` };
}

export const categoryIcons: Record<Category, Icon> = {
  material: {
    tone: 'green',
    path: 'M9 3h6M10 3v6l-5 10a1.4 1.4 0 0 0 1.3 2h11.4a1.4 1.4 0 0 0 1.3-2L14 9V3M7.5 15h9',
  },
  time: { tone: 'amber', path: 'M6 3h12M6 21h12M7 3c0 6 10 12 10 18M17 3c0 6-10 12-10 18' },
  location: { tone: 'teal', path: 'M3 21h18M6 21V9M10 21V9M14 21V9M18 21V9M4 5h16v4H4z' },
  preparation: { tone: 'blue', path: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18l7.8 13.5H4.2z' },
  'ritual-object': { tone: 'violet', path: 'M6 3h12v4a6 6 0 0 1-12 0zM12 13v8M8 21h8' },
};
