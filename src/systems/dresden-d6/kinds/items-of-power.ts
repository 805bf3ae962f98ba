import { facet } from '../../../model/define.ts';
import { sum } from '../../../model/derivation.ts';
import { effectiveOf, figureOf } from '../../../model/figure.ts';
import { linksIn } from '../../../model/text/prose.ts';
import { capitalised, counted, signed } from '../../../model/text/wording.ts';
import { stat, type Section, type Stat } from '../../../model/view.ts';
import { itemCost, itemDiagnostics, rebateName } from '../engine/item-of-power.ts';
import { formatDice, type Dice } from '../notation/dice.ts';
import { itemOfPowerSchema, type ItemOfPowerEntry } from '../schemas/item-of-power.ts';
import { FACETS, defineD6Kind } from './kind.ts';
import { figureStat } from './stats.ts';

type Part = NonNullable<Section['items']>[number];

function upgradedStat({ upgrades }: ItemOfPowerEntry, cost: number | null): Stat[] {
  if (upgrades.length === 0 || cost === null) return [];
  const costs = [cost, ...upgrades.map((upgrade) => upgrade.cost)];
  return stat('With every upgrade', `${costs.join(' + ')} = ${sum(costs)} ([our ruling](rulings/e84))`);
}

function combatStats({ weapons, armour }: ItemOfPowerEntry): Stat[] {
  const line = (strength: Dice | undefined, ...parts: (string | undefined)[]): string =>
    [...parts, strength && `needs Strength ${formatDice(strength)}`].filter(Boolean).join(', ');
  const attacks = weapons.flatMap(({ type, damage, skill, strength }) =>
    stat(type, line(strength, `STR+${formatDice(damage)} damage`, skill)),
  );
  if (!armour) return attacks;
  const protection = `STR+${formatDice(armour.protection)} against physical damage`;
  return [...attacks, ...stat(armour.type, line(armour.strength, protection, armour.penalty))];
}

function powerPart(power: ItemOfPowerEntry['powers'][number]): Part {
  const slots = power['enchanted-slots'];
  const lines = [
    slots && `Gives ${counted(slots, 'enchanted item slot')}.`,
    power.grants && `Gives ${power.grants} ([not in this book](rulings/e92)).`,
    power.effect,
  ];
  const badge = power.cost > 0 ? signed(power.cost) : undefined;
  return { name: power.name, badge, text: lines.filter(Boolean).join(' ') };
}

function sectionsOf({ powers, rebates, upgrades, aspects, note }: ItemOfPowerEntry): Section[] {
  const rebateParts = rebates.map((rebate) => ({
    name: rebateName(rebate),
    badge: signed(-rebate.points),
    text: rebate.effect,
  }));
  return [
    { heading: 'Powers', items: powers.filter(({ cost }) => cost > 0).map(powerPart) },
    { heading: 'At no cost', items: powers.filter(({ cost }) => cost === 0).map(powerPart) },
    { heading: 'Aspects', items: aspects.map(({ name, effect }) => ({ name, text: effect })) },
    { heading: 'Rebates', items: rebateParts },
    { heading: 'Upgrades', items: upgrades.map(powerPart) },
    { heading: 'Notes', text: note },
  ];
}

function featuresOf({ rebates, upgrades, aspects, prerequisite }: ItemOfPowerEntry): string[] {
  const features = {
    Aspects: aspects.length > 0,
    Catch: rebates.some(({ type }) => type === 'catch'),
    Drawback: rebates.some(({ type }) => type === 'drawback'),
    Prerequisite: prerequisite !== undefined,
    Upgrades: upgrades.length > 0,
  };
  return Object.entries(features).flatMap(([label, present]) => (present ? [label] : []));
}

export const itemsOfPower = defineD6Kind({
  id: 'items-of-power',
  name: 'Item of Power',
  plural: 'Items of Power',
  summary: 'Ancient artifacts that come with a feat or a template, priced power by power.',
  schema: itemOfPowerSchema,
  evaluate: (item) => ({
    figures: [figureOf('cost', 'Cost', itemCost(item), item.cost)],
    diagnostics: itemDiagnostics(item),
  }),
  view(item, { checks }) {
    const form = item.form && capitalised(item.form);
    const paid = item.powers.filter((power) => power.cost > 0);
    const grants = [...item.powers, ...item.upgrades].flatMap((power) => power.grants ?? []);
    return {
      stats: [
        ...stat('Form', form, true),
        ...figureStat(checks, 'cost'),
        ...upgradedStat(item, effectiveOf(checks, 'cost')),
        ...stat('Requires', item.prerequisite),
        ...combatStats(item),
        ...stat('Powers', paid.map(({ name }) => name).join('; ')),
      ],
      sections: sectionsOf(item),
      facets: { form: form ? [form] : [], grants: [...new Set(grants)], has: featuresOf(item) },
    };
  },
  play: ({ prerequisite = '', powers }) => ({
    kind: 'items-of-power',
    // Of a prerequisite, the journal can check only the feats that it links to.
    requires: linksIn(prerequisite).filter((link) => /^feats\/./.test(link)),
    enchantedSlots: sum(powers.map((power) => power['enchanted-slots'] ?? 0)),
  }),
  facets: [
    FACETS.purpose,
    facet('form', {
      order: ['Weapon', 'Armour', 'Clothing', 'Jewellery', 'Book', 'Other'],
      aliases: { armor: 'Armour', jewelry: 'Jewellery' },
    }),
    facet('cost', { type: 'number' }),
    facet('grants'),
    facet('has'),
  ],
  labels: { prereq: 'prerequisite', musts: 'prerequisite', 'total-cost': 'cost' },
  prompts: ['form', 'description', 'powers', 'rebates'],
  start: {
    powers: [{ name: 'It Is What It Is' }, { name: 'Unbreakable' }, { name: '', cost: '2' }],
    rebates: [{ type: 'discount', points: '1' }],
  },
});
