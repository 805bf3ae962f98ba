import { z } from 'zod';
import {
  cell,
  fixedChart,
  openChart,
  rowsNamed,
  type RowOf,
  type RulesetOf,
} from '../../rules/chart-schema.ts';
import { WILD_RULES } from './notation/dice-and-skills.ts';

const { count, flag, integer, list, positive, text } = cell;

const value = integer('What it adds to the difficulty.');
const each = integer('What it adds to the difficulty for each unit.');
const rebuilt = flag('The book does not print this figure: we worked it out.');
const first = flag('The first one is paid for too.');
const cap = positive('The most people who earn a rite’s discount.').optional();
const flat = { value, rebuilt };
const measured = {
  value: value.optional(),
  each: each.optional(),
  unit: text('What is counted: inch, person, target or point.').optional(),
  least: count('The fewest units.').optional(),
  most: positive('The most units.').optional(),
  rebuilt,
};
const shape = {
  ...measured,
  first,
  'bonus-dice': count('The effect dice that a beam adds.').optional(),
  'lost-dice': count('The effect dice lost with each inch beyond the first square.').optional(),
};
const distance = { value: value.optional(), metres: positive('Its greatest distance.').optional() };
const wall = { per: positive('The inches of length in one unit.'), 'each-high': each };
const divination = { ...measured, band: text('The named difficulty that it takes at least.').optional() };
const band = { least: count('Where the band starts.'), most: count('Where it ends.').optional() };
const span = { each, seconds: positive('How long one lasts.') };
const dice = positive('A number of dice.').max(99);
const perDie = { each: count('Slots for each whole die of the skill.') };
const ley = {
  dice: dice.optional(),
  'per-round': count('The Mojo of each round.').optional(),
  once: count('The Mojo in all.').optional(),
  recovery: count('The Mojo that a rest gives there.').optional(),
  risky: flag('A slip may open a portal.'),
};

export const charts = {
  'spell-base': fixedChart('What every spell shares.', {
    base: { value },
    gm: {},
    floor: { value: count('The lowest difficulty.') },
    mojo: {
      value: positive('What the difficulty is divided by.'),
      rounding: z.enum(['to the nearest', 'up', 'down']).optional().describe('How the result is rounded.'),
    },
    crowd: { cap },
    cantrip: { least: count('A cantrip’s lowest difficulty.'), most: count('Its highest.') },
  }),
  effects: openChart('Effect dice, and shapes.', shape, { dice: { each }, pips: { each }, wall }),
  shields: openChart('Forms of shield.', measured),
  duration: fixedChart('How long a spell lasts.', {
    instant: { value },
    rounds: span,
    minutes: span,
    hours: span,
    days: span,
    permanent: { value },
    sunrise: { value },
  }),
  range: openChart('How far a spell reaches.', distance, {
    ...rowsNamed(['self', 'touch', 'planet', 'threshold']),
    normal: { 'inches-per-die': count('The free range of each effect die.') },
    extra: { each },
  }),
  components: fixedChart('Components.', rowsNamed(['vocal', 'gestures', 'material', 'focus'], flat)),
  rituals: openChart(
    'Rites.',
    { ...measured, cap, sacrifice: flag('It sheds blood.') },
    rowsNamed(['circle', 'plain-ritual']),
  ),
  'symbolic-links': openChart('Links to the target.', flat),
  relationship: openChart('How well the caster knows the target.', flat),
  proximity: openChart('How far a divination reaches.', flat),
  'divination-knowledge': openChart('What a divination learns.', divination),
  'divination-sensing': openChart('How deep a divination senses.', divination),
  enchantments: openChart('What each named difficulty can do to a mind.', {}),
  'difficulty-bands': openChart('The named difficulties, lowest first.', band, rowsNamed(['moderate'])),
  objects: openChart(
    'What can be conjured. An object with no value cannot.',
    { value: value.optional() },
    { quantity: { each, first }, believability: {} },
  ),
  scale: openChart('The size of what is conjured.', flat),
  veils: openChart('Veils, and the shapes that they price in their own way.', measured, {
    dice: { each },
    area: { each },
    'see-through': { value },
  }),
  wards: fixedChart('Wards.', {
    dice: { each },
    wardflame: { each },
    'warning-links': { each, 'per-die': flag('Each link is paid for by the die of the ward.') },
    landmine: {},
    'landmine-aim': { each },
    conditions: { each },
  }),
  'focus-crafting': openChart(
    'Making a focus. A row with dice prices that bonus.',
    { ...measured, dice: dice.optional() },
    {
      'extra-skill': { each },
      'extra-element': { slots: count('The item slots that it adds.') },
    },
  ),
  'enchanted-crafting': openChart(
    'Making an enchanted item.',
    { value: value.optional(), access: flag('It says who can use the item.') },
    {
      spell: { value },
      charges: { each },
      'always-on': { value },
    },
  ),
  complexity: openChart('Complexity of construction, lowest first.', band, rowsNamed(['simple'])),
  casting: fixedChart('Casting beyond your training.', {
    'unfamiliar-element': { dice: count('The dice lost.'), value: value.optional() },
    unskilled: { value },
  }),
  'wild-die': fixedChart('The Wild Die.', {
    one: { does: z.enum(WILD_RULES).optional().describe('What a 1 always does. Left out, the GM chooses.') },
  }),
  slots: fixedChart('How much a wizard keeps ready.', {
    spells: perDie,
    items: perDie,
    potions: perDie,
    focus: { slots: count('The item slots that a focus takes.') },
    enchanted: { items: positive('The enchanted items in one slot.') },
  }),
  'mojo-pools': fixedChart('The D6 rolled for a Mojo pool.', rowsNamed(['wizard', 'human'], { dice })),
  'character-dice': openChart(
    'The dice of a ready-made caster.',
    {
      attribute: count('The most dice of Magic Manipulation.'),
      skills: count('The dice to share among skills.'),
      most: count('The most dice in one skill.'),
    },
    rowsNamed(['wizard']),
  ),
  resting: fixedChart('A rest.', {
    time: { minutes: count('How long it takes.') },
    cost: { dice: count('The Action Dice spent.') },
    recovery: {
      of: z.enum(['full pool', 'Mojo spent']).optional().describe('What a rest gives a share of.'),
      divisor: positive('What that is divided by.'),
    },
  }),
  'ley-lines': openChart('Places of power.', ley),
  'ley-line-periods': openChart('Times of power.', ley),
  'drawing-mojo': openChart(
    'Drawing Mojo from the living.',
    {
      roll: text('The roll that it takes.'),
      percent: count('The share gained. Left out, the GM sets it.').optional(),
    },
    rowsNamed(['willing']),
  ),
  'creature-mojo': openChart('The Mojo of creatures.', {
    mojo: text('Such as 2D6, or 1–4.').regex(/^([1-9]\d?D6|1[–-][1-6])$/, 'Write 1D6 to 99D6, or 1–4.'),
  }),
  hexing: openChart('Hexing, cheapest first.', {
    mojo: count('Its cost.'),
    examples: text('What it affects.'),
  }),
  sponsorship: fixedChart('A sponsor’s dice.', {
    grant: { dice },
    mojo: { each: count('The Mojo for each die.') },
    refusal: { dice: count('The Action Dice spent to refuse a compel.') },
  }),
  elements: openChart('The elements.', { traditions: list('The traditions that know it.') }),
  'effect-sizes': openChart('What dice that are not damage can do.', {}),
  'material-strength': openChart('How hard things are to break.', {}),
  gems: openChart('Gems.', {}),
  metals: openChart('Metals.', {}),
  'death-curses': openChart('Known death curses.', {}),
};

export type Ruleset = RulesetOf<typeof charts>;

/** A row of any chart that prices a design: a flat `value`, and `each` for every unit bought. */
export type PricedRow = RowOf<typeof shape & typeof divination & typeof distance> &
  Partial<RowOf<typeof wall>>;

/** The part that entries and lists carry, to show a wizard's chance and to add to the journal. */
export type WizardRuleset = RulesetOf<Pick<typeof charts, 'casting' | 'slots' | 'spell-base' | 'wild-die'>>;
