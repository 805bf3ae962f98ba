import type { Importer, StatBlock } from '../../../model/importer.ts';
import type { Ruleset } from '../charts.ts';
import { itemsOfPower } from '../kinds/items-of-power.ts';
import { enchantedItems, focusItems, potions } from '../kinds/items.ts';
import { spells } from '../kinds/spells.ts';
import { notationsOf, transcribeForm } from './form-block.ts';
import { POWER_LINE, transcribeItemOfPower } from './item-of-power-block.ts';
import { wholeOf } from './transcript.ts';

/** The kinds whose blocks have one line for each field. */
const FORMS = [spells, focusItems, enchantedItems, potions];
const KINDS = [...FORMS, itemsOfPower];

/** Labels as people shorten or vary them. */
const LOOSE_LABELS = {
  'item-name': 'name',
  'skill-used': 'skill',
  element: 'elements',
  'element-used': 'elements',
  'effect-dice': 'dice',
  gesture: 'gestures',
  materials: 'material',
  'symbolic-link': 'symbolic-links',
  effects: 'effect',
  powers: 'effect',
  notes: 'note',
  prerequisites: 'prerequisite',
  'total-costs': 'cost',
};

const OTHER_FIELDS = ['name', 'variations', 'stats', 'prerequisite', 'aspects', 'upgrades'];

function kindOf({ stats }: StatBlock): string | undefined {
  const known = stats.filter(({ field }) => field);
  const has = (...fields: string[]): boolean => known.some(({ field = '' }) => fields.includes(field));
  const lines = stats.flatMap(({ value, more }) => [value, ...more.map(({ text }) => text)]);
  if (has('cost', 'description') && has('effect') && lines.some((line) => POWER_LINE.test(line))) {
    return 'items-of-power';
  }
  const valueOf = (wanted: string): string =>
    known.filter(({ field }) => field === wanted).map(wholeOf)[0] ?? '';
  // A sentence in place of the difficulty: the block explains the form, as the rulebook does four times.
  if (/^(\p{L}+ ){5}/u.test(valueOf('difficulty'))) return undefined;
  if (has('mojo') && known.length > 2 && valueOf('mojo').length < 80) return 'spells';
  if (stats.length - known.length >= known.length || !has('difficulty', 'skill')) return undefined;
  if (has('charges')) return 'enchanted-items';
  if ([known[0]?.label ?? '', valueOf('skill')].some((text) => /^potion/i.test(text))) return 'potions';
  if (has('skill', 'focus', 'ritual') || /^spell/i.test(known[0]?.label ?? '')) return 'spells';
  if (has('range', 'duration')) return has('elements') ? 'spells' : 'potions';
  return has('elements') ? 'focus-items' : has('material') ? 'enchanted-items' : undefined;
}

export const importer: Importer<Ruleset> = {
  vocabulary: (ruleset) => {
    const fields = FORMS.flatMap((kind) => [...notationsOf(kind.schema(ruleset)).keys()]);
    const ownNames = [...fields, ...OTHER_FIELDS].map((field) => [field, field] as const);
    const bookLabels = KINDS.flatMap(({ labels = {} }) => Object.entries(labels));
    return {
      labels: new Map([...ownNames, ...bookLabels, ...Object.entries(LOOSE_LABELS)]),
      openers: ['name', 'skill', 'difficulty', 'description'],
    };
  },
  kinds: KINDS.map(({ id }) => id),
  kindOf,
  transcribe: (block, kind, ruleset) => {
    const form = FORMS.find(({ id }) => id === kind)?.schema(ruleset);
    return form ? transcribeForm(block, kind, notationsOf(form)) : transcribeItemOfPower(block, ruleset);
  },
};
