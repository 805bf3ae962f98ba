import type { z } from 'zod';
import { facet } from '../../../model/define.ts';
import { choice, prose } from '../../../model/fields/fields.ts';
import { capitalised } from '../../../model/text/wording.ts';
import { entryGroup } from '../schemas/fields.ts';
import { FACETS, defineD6Kind } from './kind.ts';

const schema = entryGroup('A skill under the Magic Manipulation attribute.', {
  description: prose('What the skill does.'),
  holds: choice('What each whole die of the skill lets a wizard keep ready. Left out: spells.', [
    'spells',
    'items',
    'potions',
  ]).default('spells'),
  note: prose('Anything else that a player should know.').optional(),
});

export type Skill = z.output<typeof schema>;

const PER_DIE = { spells: 'One active spell', items: 'One item slot', potions: 'One potion' };

function listsOf({ name, holds }: Skill, slug: string): string {
  if (holds === 'items') return '[Focus items](focus-items/), [enchanted items](enchanted-items/)';
  if (holds === 'potions') return '[Potions](potions/)';
  return `[${name} spells](spells/?skill=${slug})`;
}

export const skills = defineD6Kind({
  id: 'skills',
  name: 'Skill',
  summary: 'The skills of Magic Manipulation. Their dice set what you roll and how much you can keep ready.',
  schema: () => schema,
  view: (skill, { slug }) => ({
    stats: [
      { label: 'Attribute', value: 'Magic Manipulation' },
      { label: 'Each whole die', value: PER_DIE[skill.holds], key: true },
      { label: 'Used for', value: listsOf(skill, slug) },
    ],
    facets: { holds: [capitalised(skill.holds)] },
  }),
  facets: [FACETS.purpose, facet('holds', { label: 'Slots for', order: ['Spells', 'Items', 'Potions'] })],
  prompts: ['description', 'holds'],
});
