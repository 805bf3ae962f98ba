/** The labels of the book's stat blocks that differ from our fields' names, in the kebab-case that keys take. */

const EFFECT = { 'effect-s': 'effect' };
const ELEMENTS = { 'element-s': 'elements', 'element-s-used': 'elements', 'elements-used': 'elements' };

export const SPELL_LABELS = {
  ...EFFECT,
  ...ELEMENTS,
  'spell-name': 'name',
  'mojo-cost': 'mojo',
  'focus-item': 'focus',
};
export const FOCUS_LABELS = { ...EFFECT, ...ELEMENTS };
export const ENCHANTED_LABELS = { ...EFFECT, ...ELEMENTS, 'charges-per-day': 'charges' };
export const POTION_LABELS = { ...EFFECT, 'potion-name': 'name' };
export const POWER_LABELS = { prereq: 'prerequisite', musts: 'prerequisite', 'total-cost': 'cost' };
