import { sumOf, type Derivation } from '../../../model/derivation.ts';
import { type CitedDiagnostic, errorAt } from '../../../model/diagnostic.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import type { Spell } from '../schemas.ts';

export const ENCHANTMENTS = [
  { id: 'permanent', label: 'Permanent' },
  { id: 'stored', label: 'Stored', aliases: ['rune'] },
  { id: 'blood-rune', label: 'Blood rune', aliases: ['blood runes'] },
] as const;

export type Form = (typeof ENCHANTMENTS)[number]['id'];

export function formName(form: Form): string {
  return ENCHANTMENTS.find(({ id }) => id === form)?.label ?? form;
}

type Anchoring = Pick<Spell, 'enchantment' | 'anchor-material'>;

export function anchorFindings(
  { enchantment, 'anchor-material': material }: Anchoring,
  { charts }: Ruleset,
): CitedDiagnostic[] {
  const rule = 'rules/enchanting#anchors';
  if (!enchantment) {
    const message = 'There is an anchor here, but the spell is not an enchantment.';
    const hint = 'Add "enchantment: permanent", "stored" or "blood rune", or remove the anchor.';
    return material ? [{ ...errorAt(['anchor-material'], 'anchor-unused', message, hint), rule }] : [];
  }
  if (!material) {
    const message = 'An enchantment needs an organic anchor, and its material is not given.';
    const hint = 'Give the anchor material, such as wood, bone or blood.';
    return [{ ...errorAt(['enchantment'], 'anchor-missing', message, hint), rule }];
  }
  const row = rowIn(charts.anchors, material);
  if (row.organic === 'Yes') return [];
  const message = `${row.label} cannot hold Mana: an anchor must be organic.`;
  const hint =
    enchantment === 'blood-rune'
      ? 'A blood rune’s anchor is what it is written in, not what it is written on.'
      : 'Use something that is or was alive, or write a blood rune on the object.';
  return [{ ...errorAt(['anchor-material'], 'anchor-not-organic', message, hint), rule, ruling: 'W12' }];
}

/** How an enchantment can stop: the caster's touch, its rune opened, its anchor lost, or a blood rune's time. */
export const ENDS = ['touch', 'fire', 'destroy', 'fade'] as const;

export type End = (typeof ENDS)[number];

export function endsOf(form: Form): End[] {
  if (form === 'permanent') return ['touch', 'destroy'];
  return form === 'stored' ? ['touch', 'fire', 'destroy'] : [...ENDS];
}

export function endingOf(form: Form, end: End): { isCast: boolean; isManaBack: boolean } {
  return {
    isCast: end === 'fire' || (form === 'blood-rune' && end === 'destroy'),
    isManaBack: end === 'touch' && form !== 'permanent',
  };
}

/** Mana that is out of the caster's reach. One that has `ended` waits for a rest. */
export interface Investment {
  id: number;
  name: string;
  form: Form;
  ended?: End | undefined;
}

export function withEnded<Held extends Investment>(held: readonly Held[], id: number, end: End): Held[] {
  return held.flatMap((each) => {
    if (each.id !== id || each.ended) return each;
    return endingOf(each.form, end).isManaBack ? [] : { ...each, ended: end };
  });
}

export function afterRest<Held extends Investment>(held: readonly Held[]): Held[] {
  return held.filter(({ ended }) => !ended);
}

export function freeMana(pool: number, held: readonly Investment[], { charts }: Ruleset): Derivation {
  return sumOf([
    { label: 'your Mana', value: pool },
    ...held.map(({ name, ended }) => ({
      label: ended ? `${name}, until you rest` : name,
      value: -charts.enchanting.mana.value,
      rule: `tables/enchanting#${ended ? 'rest' : 'mana'}`,
    })),
  ]);
}

/** The link that fills in the Mana tool's form. Nothing is invested until the player says so. */
export function manaLink(spell: Anchoring & { name: string }): string {
  const { name, enchantment: form = '', 'anchor-material': material = '' } = spell;
  return `tools/mana?${new URLSearchParams({ name, form, material })}`;
}
