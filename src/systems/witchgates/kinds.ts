import { defineKind, facet } from '../../model/define.ts';
import { entryLink } from '../../model/design-link.ts';
import { type FieldDiagnostic, errorAt, warningAt } from '../../model/diagnostic.ts';
import { figureOf, type Figure } from '../../model/figure.ts';
import type { Facet } from '../../model/system.ts';
import { capitalised } from '../../model/text/wording.ts';
import { stat, type Stat, type View } from '../../model/view.ts';
import { rowIn } from '../../rules/ruleset.ts';
import { BUYS, type Ruleset } from './charts.ts';
import {
  buildFindings,
  conductOf,
  creationPoints,
  definingLevel,
  pointsSpent,
  tierOf,
} from './engine/construct.ts';
import { ENCHANTMENTS, formName, manaLink, anchorFindings } from './engine/enchantment.ts';
import {
  avoidDcOf,
  boughtIn,
  damageOf,
  damageText,
  potentialSpent,
  spendingFindings,
  strengthOf,
  strengthText,
  termsOf,
  timesBought,
} from './engine/potential.ts';
import { spellSchema, constructSchema, type Spell } from './schemas.ts';

const NOT_ENCHANTED = 'Not enchanted';
const FORMS = ENCHANTMENTS.map(({ label }) => label);

function isDamaging(spell: Spell): boolean {
  const buysDamage = spell.purchases.some(({ buy }) => buy.endsWith('-damage') || buy === 'armour-piercing');
  return buysDamage || Boolean(spell.damage ?? spell['damage-type'] ?? spell.harms);
}

/** Low and high are written as one rating, so a wrong one is fixed as one: "damage: 2|5". */
function damageDiagnostics({ name, damage, purchases }: Spell, ruleset: Ruleset): FieldDiagnostic[] {
  const [expected, actual] = [damageText(purchases, ruleset), `${damage?.low}|${damage?.high}`];
  if (!damage || actual === expected) return [];
  const message = `${name} lists damage ${actual}, but its purchases raise the base of ${damageText([], ruleset)} to ${expected}.`;
  const hint = `Write "damage: ${expected}", or remove the line and it is computed for you.`;
  const error = errorAt(['damage'], 'damage-mismatch', message, hint);
  return [{ ...error, expected, actual, replacement: expected }];
}

function spellFigures(spell: Spell, doesDamage: boolean, ruleset: Ruleset): Figure[] {
  const { purchases, damage, strength, 'avoid-dc': dc } = spell;
  const figures: Figure[] = [];
  const lacking = (field: 'caster-strength' | 'base-avoid-dc', what: string): Partial<Figure> =>
    spell[field] === undefined
      ? { missing: { what, path: [field], hint: `Add it, such as "${field}: 1".` } }
      : {};

  if (purchases.length > 0)
    figures.push(figureOf('potential-spent', 'Spell Potential spent', potentialSpent(purchases, ruleset)));
  if (doesDamage) {
    const agreed = damageDiagnostics(spell, ruleset).length === 0 ? damage : undefined;
    for (const end of ['low', 'high'] as const) {
      const sum = damageOf(`${end}-damage`, purchases, ruleset);
      const figure = figureOf(`${end}-damage`, `${capitalised(end)} damage`, sum, agreed?.[end]);
      figures.push({ ...figure, path: ['damage'] });
    }
  }
  if ((strength ?? spell['caster-strength']) !== undefined) {
    const figure = figureOf('strength', 'Strength', strengthOf(spell, ruleset), strength);
    figures.push({ ...figure, ...lacking('caster-strength', 'the caster’s Strength') });
  }
  if ((dc ?? spell['base-avoid-dc']) !== undefined || timesBought(purchases, 'avoid-dc') > 0) {
    const figure = figureOf('avoid-dc', 'Avoid DC', avoidDcOf(spell, ruleset), dc);
    figures.push({ ...figure, ...lacking('base-avoid-dc', 'its Avoid DC before purchases') });
  }
  return figures;
}

function spellDiagnostics(spell: Spell, ruleset: Ruleset): FieldDiagnostic[] {
  const warnings: FieldDiagnostic[] = [];
  const unexplained = spell.purchases.findIndex(({ why }) => !why);
  if (unexplained >= 0 && !spell.effect) {
    const message =
      'Every purchase must follow from the spell itself, and nothing here says how this one does.';
    const hint = 'Describe the spell under "effect", or give the purchase a "why".';
    warnings.push(warningAt(['purchases', unexplained], 'purchase-unjustified', message, hint));
  }
  if (spell.influence && spell.enchantment !== 'permanent') {
    const message = 'The rulebook describes Influence only for permanent enchantments.';
    const hint = 'Ask the GM whether it applies here.';
    warnings.push(warningAt(['influence'], 'influence-not-permanent', message, hint));
  }
  const errors = [...spendingFindings(spell, ruleset), ...anchorFindings(spell, ruleset)];
  return [...errors, ...warnings, ...damageDiagnostics(spell, ruleset)];
}

const spellFacets: Facet[] = [
  facet('potential', { label: 'Spell Potential', type: 'number' }),
  facet('buys', { order: BUYS.map(({ label }) => label) }),
  facet('enchantment', { order: [NOT_ENCHANTED, ...FORMS] }),
];

function enchantmentStats(spell: Spell, { charts }: Ruleset): Stat[] {
  const { enchantment, anchor, 'anchor-material': material, influence } = spell;
  if (!enchantment || !material) return [];
  const madeOf = rowIn(charts.anchors, material).label;
  const more = influence ? ', with [Influence](glossary/influence)' : '';
  return [
    ...stat('Enchantment', `[${formName(enchantment)}](enchanting/${enchantment})${more}`, true),
    { label: 'Anchor', value: anchor ? `${anchor} (${madeOf.toLowerCase()})` : madeOf },
  ];
}

function spellView(spell: Spell, doesDamage: boolean, ruleset: Ruleset): View {
  const { potential, purchases, enchantment } = spell;
  const damage = [damageText(purchases, ruleset), spell['damage-type'], spell.harms].filter(Boolean);
  const spent = potentialSpent(purchases, ruleset).total;
  const items = purchases.map(({ buy, times, against, why }) => {
    const { label, cost, gives } = termsOf(buy, ruleset);
    const name = `${label} +${times * gives}${against ? ` against ${against}` : ''}`;
    return { name, badge: `${times * cost} SP`, text: why ?? '' };
  });
  const strength = { label: 'Strength', value: strengthText(spell, ruleset) };
  const dc = { label: 'Avoid DC', value: String(avoidDcOf(spell, ruleset).total), figure: 'avoid-dc' };
  return {
    lead: spell.effect,
    stats: [
      { label: 'Spell Potential', value: `${spent} of ${potential} spent`, key: true },
      ...stat('Damage', doesDamage ? damage.join(', ') : '', true),
      spell['caster-strength'] === undefined ? strength : { ...strength, figure: 'strength' },
      ...(spell['base-avoid-dc'] === undefined ? [] : [dc]),
      ...enchantmentStats(spell, ruleset),
    ],
    sections: [{ heading: 'Purchases', items }],
    facets: {
      potential,
      buys: boughtIn(purchases).map((buy) => termsOf(buy, ruleset).label),
      enchantment: [enchantment ? formName(enchantment) : NOT_ENCHANTED],
    },
    actions: [
      { label: 'Open in the builder', link: entryLink('builder', 'spell', spell) },
      ...(enchantment ? [{ label: 'Invest Mana in it', link: manaLink(spell) }] : []),
    ],
  };
}

export const spells = defineKind({
  id: 'spells',
  name: 'Spell',
  summary: 'Spells and enchantments, each checked against the Spell Potential that it has to spend.',
  schema: spellSchema,
  evaluate(spell, { ruleset }) {
    const diagnostics = spellDiagnostics(spell, ruleset);
    const misplaced = spell.purchases.findIndex(({ buy }) => buy === 'creation-points');
    if (misplaced >= 0) {
      const message = 'Only a construct can use creation points.';
      const hint = 'Move this file to the constructs folder, or buy something else.';
      diagnostics.push(errorAt(['purchases', misplaced], 'not-a-construct', message, hint));
    }
    return { figures: spellFigures(spell, isDamaging(spell), ruleset), diagnostics };
  },
  view: (spell, { ruleset }) => spellView(spell, isDamaging(spell), ruleset),
  labels: { 'spell-potential': 'potential' },
  facets: spellFacets,
  prompts: [
    'effect',
    'potential',
    'purchases',
    'damage-type',
    'harms',
    'base-avoid-dc',
    'enchantment',
    'anchor-material',
  ],
});

export const constructs = defineKind({
  id: 'constructs',
  name: 'Construct',
  summary: 'Golems, undead and the like, each checked against both of its budgets and its skill cap.',
  schema: constructSchema,
  labels: { 'spell-potential': 'potential', 'dice-glances': 'glances', 'mental-health': 'stress' },
  evaluate(construct, { ruleset }) {
    const points = creationPoints(construct, ruleset);
    return {
      figures: [
        figureOf('creation-points', 'Creation points', points, construct['creation-points']),
        { ...figureOf('points-spent', 'Creation points spent', pointsSpent(construct, ruleset)), path: [] },
        ...spellFigures(construct, true, ruleset),
      ],
      diagnostics: [...spellDiagnostics(construct, ruleset), ...buildFindings(construct, ruleset)],
    };
  },
  view(construct, { ruleset }) {
    const view = spellView(construct, true, ruleset);
    const { glances } = construct;
    const tier = tierOf(glances, ruleset);
    const points = creationPoints(construct, ruleset).total;
    const conduct = conductOf(construct);
    const skills = [
      { name: construct['defining-skill'].name, level: definingLevel(construct, ruleset) },
      ...construct.skills,
    ];
    return {
      ...view,
      stats: [
        { label: 'Creation points', value: String(points), figure: 'creation-points', key: true },
        { label: 'Tier', value: `[${tier.label}](tiers/${tier.id}), ${glances} Dice/Glances`, key: true },
        { label: 'Physical Health', value: String(construct['physical-health']) },
        { label: 'Stress', value: String(construct.stress) },
        { label: 'Skills', value: skills.map(({ name, level }) => `${name} ${level}`).join(', ') },
        { label: 'Control', value: `[${conduct.label}](rules/constructs#control). ${conduct.text}` },
        ...view.stats,
      ],
      facets: { ...view.facets, tier: [tier.label], conduct: [conduct.label], points },
    };
  },
  facets: [
    facet('tier', { order: ['Simple', 'Complex'] }),
    facet('conduct', { label: 'Control' }),
    facet('points', { label: 'Creation points', type: 'number' }),
    ...spellFacets,
  ],
  prompts: [
    'effect',
    'glances',
    'potential',
    'purchases',
    'defining-skill',
    'skills',
    'physical-health',
    'stress',
    'control',
    'mind',
  ],
});
