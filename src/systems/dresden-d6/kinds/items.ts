/** The three things that a wizard crafts: focus items, enchanted items and potions. */
import { facet } from '../../../model/define.ts';
import type { EntryFields } from '../../../model/fields/entry-fields.ts';
import { markStats } from '../../../model/guess.ts';
import { capitalised } from '../../../model/text/wording.ts';
import { stat } from '../../../model/view.ts';
import {
  focusDifficulty,
  focusSlots,
  enchantedDiagnostics,
  enchantedDifficulty,
  potionDiagnostics,
  potionDifficulty,
} from '../engine/items.ts';
import { difficultyFigure, floors } from '../engine/price.ts';
import { effectOf, type Spell } from '../engine/spell.ts';
import { formatDice, skillLabel } from '../notation/dice-and-skills.ts';
import { rowName } from '../notation/term.ts';
import { BOOK_LABELS } from '../schemas/fields.ts';
import { enchantedSchema, focusSchema, potionSchema } from '../schemas/spells-and-items.ts';
import { durationValue, elementValues, FACETS, rangeValue, defineD6Kind } from './kind.ts';
import { attunementOf } from './play-stats.ts';
import {
  componentStats,
  effectStats,
  elementStat,
  figureStat,
  priceContext,
  skillStat,
  spellReference,
  storedSpellText,
} from './stats.ts';

export const focusItems = defineD6Kind({
  id: 'focus-items',
  name: 'Focus item',
  summary: 'Wands, staves and rings that make one kind of spell easier and stronger.',
  schema: focusSchema,
  evaluate: (item, { ruleset }) => ({
    figures: [difficultyFigure(focusDifficulty(item, ruleset), item.difficulty?.value)],
    diagnostics: [],
  }),
  floors,
  view: (item, { ruleset, checks }) => ({
    stats: [
      ...skillStat(item.skills),
      ...elementStat(item.elements, 'focus-items', ruleset),
      ...figureStat(checks, 'difficulty'),
      ...stat('Bonus', item.bonus && `+${formatDice(item.bonus)}`, true),
      ...stat('Bonus goes to', `The ${item['bonus-to'] ?? 'effect'} ([our ruling](rulings/e11))`),
      ...stat('Item slots', String(focusSlots(item, ruleset).total)),
      ...stat('Material', item.material),
    ],
    facets: {
      element: elementValues(item.elements, ruleset),
      skill: [...new Set(item.skills?.map(({ id }) => skillLabel(id)))],
      bonus: item.bonus ? [formatDice(item.bonus)] : [],
    },
  }),
  play: (item, { ruleset }) => ({
    kind: 'focus-items',
    ...attunementOf(item),
    bonus: item.bonus ?? { dice: 0, pips: 0 },
    toRoll: item['bonus-to'] === 'roll',
    slots: focusSlots(item, ruleset).total,
  }),
  facets: [FACETS.purpose, FACETS.element, FACETS.skill, facet('bonus'), FACETS.difficulty],
  labels: BOOK_LABELS,
  prompts: ['elements', 'skills', 'bonus', 'material', 'effect'],
  start: { skills: 'Evocation', bonus: '1D' },
});

export const enchantedItems = defineD6Kind({
  id: 'enchanted-items',
  name: 'Enchanted item',
  summary: 'Objects that hold one spell, stored in advance and released when needed.',
  schema: enchantedSchema,
  references: ({ spell }) => spellReference(spell, ['spell']),
  evaluate: (item, context) => ({
    figures: [difficultyFigure(enchantedDifficulty(item, priceContext(context)), item.difficulty?.value)],
    diagnostics: enchantedDiagnostics(item, context.ruleset),
  }),
  floors,
  view(item, context) {
    const { ruleset, checks } = context;
    const { spell, charges = 1, complexity } = item;
    const access = item.access && capitalised(rowName(item.access));
    // The book gives its items no range or duration, so only those that an entry states are shown.
    const stated = effectStats(effectOf(item), ruleset, []).filter(
      ({ label }) => (label !== 'Range' || item.range) && (label !== 'Duration' || item.duration),
    );
    return {
      stats: [
        ...elementStat(item.elements, 'enchanted-items', ruleset),
        ...figureStat(checks, 'difficulty'),
        ...(spell === undefined ? stated : stat('Holds', storedSpellText(spell, context), true)),
        ...stat('Charges', charges === 'always on' ? 'Always on' : `${charges} a day`, true),
        ...stat('Recharging', item.recharge),
        ...stat('Usable by', access),
        ...stat('Complexity', capitalised(rowName(String(complexity ?? '')))),
        ...stat('Material', item.material),
      ],
      facets: {
        element: elementValues(item.elements, ruleset),
        access: access ? [access] : [],
        charges: charges === 'always on' ? null : charges,
      },
    };
  },
  play: ({ charges = 1, recharge }) => ({
    kind: 'enchanted-items',
    charges: charges === 'always on' ? null : charges,
    ownRecharge: !!recharge,
  }),
  facets: [
    FACETS.purpose,
    FACETS.element,
    facet('access', { label: 'Usable by' }),
    facet('charges', { type: 'number' }),
    FACETS.difficulty,
  ],
  labels: { ...BOOK_LABELS, 'charges-per-day': 'charges' },
  prompts: ['spell', 'dice', 'complexity', 'charges', 'access', 'material', 'effect'],
  start: { dice: '4D', complexity: 'simple' },
});

export const potions = defineD6Kind({
  id: 'potions',
  name: 'Potion',
  summary: 'Drinks, dusts and ointments that work once, for anyone.',
  schema: potionSchema,
  references: ({ spell }) => spellReference(spell, ['spell']),
  evaluate: (potion, context) => ({
    figures: [difficultyFigure(potionDifficulty(potion, priceContext(context)), potion.difficulty)],
    diagnostics: potionDiagnostics(potion, context.ruleset),
  }),
  floors,
  view(potion, context) {
    const { ruleset, checks, find } = context;
    const { spell } = potion;
    const bottled =
      typeof spell === 'string' ? (find(spell)?.data as (Spell & EntryFields) | undefined) : undefined;
    const effect = spell === undefined ? potion : bottled;
    return {
      stats: [
        ...figureStat(checks, 'difficulty'),
        ...stat('Spell', spell === undefined ? undefined : storedSpellText(spell, context), true),
        ...(effect ? markStats(effectStats(effect, ruleset, ['Range', 'Duration']), bottled?.guessed) : []),
        ...componentStats(potion),
        ...stat('Brewed with', '[Potions](skills/potions)'),
      ],
      facets: { range: effect ? [rangeValue(effect)] : [], duration: effect ? [durationValue(effect)] : [] },
    };
  },
  play: () => ({ kind: 'potions' }),
  facets: [FACETS.purpose, FACETS.range, FACETS.duration, FACETS.difficulty],
  labels: { 'effect-s': 'effect', 'potion-name': 'name' },
  prompts: ['dice', 'range', 'duration', 'vocal', 'gestures', 'material', 'effect'],
  start: { dice: '4D', range: 'Self', duration: '1 minute' },
});
