import type { Facet } from '../../../core/system.ts';
import { rowOf, textIn, type Tables } from '../../../core/table.ts';
import type { Section, Stat, View } from '../../../core/view.ts';
import { ENCHANTMENTS, formName } from '../engine/enchantment.ts';
import {
  BUYS,
  avoidDcOf,
  buyOf,
  costOf,
  damageText,
  gainOf,
  potentialSpent,
  strengthOf,
  timesBought,
} from '../engine/potential.ts';
import { manaLink } from '../mana-link.ts';
import type { Spell } from './spell-fields.ts';

const NOT_ENCHANTED = 'Not enchanted';

export const spellFacets: Facet[] = [
  { id: 'potential', label: 'Spell Potential', type: 'number' },
  { id: 'buys', label: 'Buys', type: 'choice', order: BUYS.map(({ label }) => label) },
  {
    id: 'enchantment',
    label: 'Enchantment',
    type: 'choice',
    order: [NOT_ENCHANTED, ...ENCHANTMENTS.map(({ label }) => label)],
  },
];

function strengthStat(spell: Spell, tables: Tables): Stat {
  const { total } = strengthOf(spell, tables);
  if (spell['caster-strength'] !== undefined)
    return { label: 'Strength', value: String(total), figure: 'strength' };
  return { label: 'Strength', value: total > 0 ? `The caster’s, +${total}` : 'The caster’s' };
}

function enchantmentStats(spell: Spell, tables: Tables): Stat[] {
  const { enchantment, anchor, 'anchor-material': material, influence } = spell;
  if (!enchantment || !material) return [];
  const madeOf = textIn(rowOf(tables, 'anchors', material));
  const form = `[${formName(enchantment)}](enchanting/${enchantment})`;
  return [
    {
      label: 'Enchantment',
      value: influence ? `${form}, with [Influence](glossary/influence)` : form,
      key: true,
    },
    { label: 'Anchor', value: anchor ? `${anchor} (${madeOf.toLowerCase()})` : madeOf },
  ];
}

function purchaseSections({ purchases }: Spell, tables: Tables): Section[] {
  const items = purchases.map(({ buy, times, against, why }) => {
    const { label, row } = buyOf(buy);
    const gain = times * gainOf(buy, tables);
    return {
      name: `${label} +${gain}${against ? ` against ${against}` : ''}`,
      badge: `${times * costOf(buy, tables)} SP`,
      text: `${why ?? ''} [The rule](purchases/${row})`.trim(),
    };
  });
  return items.length > 0 ? [{ heading: 'Purchases', items }] : [];
}

export function spellView(spell: Spell, doesDamage: boolean, tables: Tables): View {
  const { potential, purchases, enchantment } = spell;
  const damage = [damageText(purchases, tables), spell['damage-type'], spell.harms]
    .filter(Boolean)
    .join(', ');
  const dc = { label: 'Avoid DC', value: String(avoidDcOf(spell, tables).total), figure: 'avoid-dc' };
  const linked = { ...spell, effect: undefined, audit: undefined };
  return {
    lead: spell.effect,
    stats: [
      {
        label: 'Spell Potential',
        value: `${potentialSpent(purchases, tables).total} of ${potential} spent`,
        key: true,
      },
      ...(doesDamage ? [{ label: 'Damage', value: damage, key: true }] : []),
      strengthStat(spell, tables),
      ...(spell['base-avoid-dc'] === undefined ? [] : [dc]),
      ...enchantmentStats(spell, tables),
    ],
    sections: purchaseSections(spell, tables),
    facets: {
      potential,
      buys: BUYS.filter(({ id }) => timesBought(purchases, id) > 0).map(({ label }) => label),
      enchantment: [enchantment ? formName(enchantment) : NOT_ENCHANTED],
    },
    actions: [
      {
        label: 'Open in the builder',
        link: `tools/builder?${new URLSearchParams({ spell: JSON.stringify(linked) })}`,
      },
      ...(enchantment ? [{ label: 'Invest Mana in it', link: manaLink(spell) }] : []),
    ],
  };
}
