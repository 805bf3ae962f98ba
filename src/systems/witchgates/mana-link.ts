import type { Anchoring } from './engine/enchantment.ts';

/** The link that fills in the Mana tool's form. Nothing is invested until the player says so. */
export function manaLink({
  name,
  enchantment,
  'anchor-material': material,
}: Anchoring & { name: string }): string {
  return `tools/mana?${new URLSearchParams({ name, form: enchantment ?? '', material: material ?? '' })}`;
}
