/** Apart from their reader, so that an entry's page can name a skill without loading that. */

/** The Magic Manipulation skills. Each id is also the slug of the skill's own entry. */
export const SKILLS = [
  { id: 'alteration', label: 'Alteration', aliases: [] },
  { id: 'conjuration-summoning', label: 'Conjuration/Summoning', aliases: ['conjuration', 'summoning'] },
  { id: 'craft-item', label: 'Craft Item', aliases: ['craft', 'craft-items', 'crafting-item'] },
  { id: 'divination', label: 'Divination', aliases: [] },
  { id: 'enchantment', label: 'Enchantment', aliases: ['encantment', 'enchantments'] },
  { id: 'evocation', label: 'Evocation', aliases: [] },
  { id: 'potions', label: 'Potions', aliases: ['potion'] },
  { id: 'ritual', label: 'Ritual', aliases: ['rituals'] },
  { id: 'wards', label: 'Wards', aliases: ['ward'] },
] as const;

export type SkillId = (typeof SKILLS)[number]['id'];

export function skillLabel(id: SkillId): string {
  return SKILLS.find((skill) => skill.id === id)?.label ?? id;
}
