import { defineKind, facet } from '../../model/define.ts';
import { entryLink } from '../../model/design-link.ts';
import { type FieldDiagnostic, errorAt } from '../../model/diagnostic.ts';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { group, prose, choice } from '../../model/fields/fields.ts';
import { effectiveOf, figureOf } from '../../model/figure.ts';
import type { Evaluation, ViewContext, Context } from '../../model/system.ts';
import { cellText } from '../../model/table.ts';
import { capitalised } from '../../model/text/wording.ts';
import { stat, type Stat, type Tag, type Section, type View } from '../../model/view.ts';
import { rowIn } from '../../rules/ruleset.ts';
import type { Ruleset } from './charts.ts';
import { PIPS, SUITS, cardLabel, HAND_SIZE } from './engine/cards.ts';
import { castingLink } from './engine/casting.ts';
import {
  categoryName,
  demandOf,
  rarityName,
  takesUnits,
  unitsOf,
  CATEGORIES,
  MEASURES,
  rarityOf,
  shoppingList,
  slotDemand,
  totalOf,
  type Category,
} from './engine/components.ts';
import { raisesOf } from './engine/dice.ts';
import { handName, handText } from './engine/hands.ts';
import { recipeFindings } from './engine/recipe.ts';
import { reliabilityOf } from './engine/research.ts';
import { categoryField, spellSchema, type Spell } from './schemas.ts';

const categoryFacet = facet('category', { order: CATEGORIES.map(({ label }) => label) });
const rarityFacet = facet('rarity', { order: ['Common', 'Uncommon', 'Rare', 'Exotic'] });

function categoryTag(category: Category): Tag {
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

function evaluate(spell: Spell, { ruleset }: Context<Ruleset>): Evaluation {
  const { 'research-roll': roll, 'research-tn': tn = ruleset.charts.research.tn.value } = spell;
  const derivation = reliabilityOf(raisesOf(roll ?? tn, tn, ruleset), ruleset);
  const printed = spell.reliability ?? null;
  const reliability = figureOf('reliability', 'Reliability', derivation, printed);
  if (roll === undefined && printed !== null && printed > derivation.total) {
    const hint = 'Only raises lift Reliability. Give the total that you rolled, such as "research-roll: 11".';
    reliability.missing = { what: 'its research roll', path: ['reliability'], hint };
  }
  const totals = MEASURES.map(({ id, label }) =>
    figureOf(id, label, totalOf(id, spell.components, ruleset), spell[id]),
  ).filter((figure) => figure.printed !== null || figure.derivation.steps.length > 0);

  const diagnostics: FieldDiagnostic[] = recipeFindings(spell, ruleset);
  if (roll !== undefined && roll < tn) {
    const message = `A research roll of ${roll} misses TN ${tn}, so it found no spell.`;
    const hint = 'Give the roll with its modifiers, or the Marshal’s TN as "research-tn".';
    diagnostics.push(errorAt(['research-roll'], 'research-failed', message, hint));
  }
  return { figures: [reliability, ...totals], diagnostics };
}

function componentSection({ components }: Spell, ruleset: Ruleset): Section {
  const items = components.map((component) => {
    const { card, cut, category, what, skill } = component;
    const demand = slotDemand(component, ruleset);
    const rarity = rarityOf(card, ruleset);
    const grade = `[${rarityName(rarity, ruleset)} ${categoryName(category).toLowerCase()}](components/${rarity}-${category})`;
    const owed = demand ? `: ${demand.text}${skill ? ` (${skill})` : ''}` : '';
    const isSlip = demand?.units && component.units && component.units !== demand.units;
    return {
      name: what ?? categoryName(category),
      badge: cardLabel(card) + (cut ? `, cut to ${cut}` : ''),
      text: `${grade}${owed}.${isSlip ? ` The source asks for ${component.units}.` : ''}`,
    };
  });
  return { heading: 'Components', items };
}

function view(spell: Spell, { ruleset, checks }: ViewContext<Ruleset>): View {
  const { components, investment } = spell;
  const cards = components.map(({ card }) => card);
  const categories = [...new Set(components.map(({ category }) => category))];
  const names = categories.map(categoryName);
  const reliability = effectiveOf(checks, 'reliability');
  const minimum = handName(spell['minimum-hand'], ruleset);
  const list = shoppingList(components, ruleset);
  const unset = 'Not in the book: [ask the Marshal](rulings/s3)';
  const castingTn = spell['casting-tn']?.toString();
  const hand = cards.length === HAND_SIZE ? ` (${handText(cards, ruleset)})` : '';
  return {
    lead: spell.effect,
    stats: [
      { label: 'Reliability', value: String(reliability), figure: 'reliability', key: true },
      { label: 'Investment', value: investment ? `${investment} Wind` : unset, key: !!investment },
      { label: 'Casting TN', value: castingTn ?? unset, key: !!castingTn },
      { label: 'Minimum hand', value: minimum, key: true },
      { label: 'Cards', value: cards.map(cardLabel).join(' ') + hand, key: true },
      { label: 'Categories', value: names.join(', '), tags: categories.map(categoryTag) },
      { label: 'Materials', value: categories.includes('material') ? list.dollars : 'None' },
      { label: 'Time', value: capitalised(list.minutes) },
      { label: 'Preparations', value: capitalised(list.rolls) },
      { label: 'Catalyst', value: spell.catalyst || '[None given](rulings/s4)' },
      ...stat('Duration', spell.duration),
      ...stat('Research time', spell['research-time']),
    ],
    sections: [componentSection(spell, ruleset), { heading: 'The ritual', text: spell.ritual }],
    facets: {
      hand: [minimum],
      category: names,
      rarity: [...new Set(cards.map((card) => rarityName(rarityOf(card, ruleset), ruleset)))],
      minutes: totalOf('minutes', components, ruleset).total,
    },
    actions: [
      { label: 'Cast it', link: castingLink(spell, reliability ?? 0) },
      { label: 'Open in the research tool', link: entryLink('research', 'spell', spell) },
    ],
  };
}

export const spells = defineKind({
  id: 'spells',
  name: 'Spell',
  summary: 'Researched rituals, each checked against the five cards that it was made from.',
  schema: spellSchema,
  labels: { investiture: 'investment', hand: 'minimum-hand', cards: 'components' },
  evaluate,
  view,
  facets: [
    facet('hand', { label: 'Minimum hand' }),
    categoryFacet,
    rarityFacet,
    facet('reliability', { type: 'number' }),
    facet('minutes', { type: 'number' }),
  ],
  prompts: [
    'effect',
    'minimum-hand',
    'components',
    'catalyst',
    'research-roll',
    'casting-tn',
    'investment',
    'duration',
  ],
});
