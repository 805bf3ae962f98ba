import type { z } from 'zod';
import { facet } from '../../../model/define.ts';
import { errorAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import { integer, list, parsed, prose, text } from '../../../model/fields/fields.ts';
import type { Context, Reference } from '../../../model/system.ts';
import { slugify } from '../../../model/text/fold.ts';
import { counted } from '../../../model/text/wording.ts';
import { stat, type Stat } from '../../../model/view.ts';
import { stockRuleset } from '../../../rules/stock.ts';
import type { Ruleset } from '../charts.ts';
import { entryGroup } from '../schemas/fields.ts';
import { FACETS, defineD6Kind } from './kind.ts';
import { entryLink } from './stats.ts';

const slugs = (description: string, each: string): z.ZodType<string[]> =>
  list(description, parsed(each, slugify), /,/).default([]);

const count = (description: string): z.ZodType<number> => integer(description, { max: 20 }).default(0);

const schema = entryGroup('A feat that gives a character magic.', {
  description: prose('Who takes the feat.'),
  requires: slugs('The feats that a character must have first.', 'A feat, such as Magically Sensitive.'),
  elements: count('How many elements the character knows in all, counting those of required feats.'),
  skills: count('How many magic skills the character has in all, counting those of required feats.'),
  'fixed-skills': slugs('Skills that must be among them.', 'A skill, such as Evocation.'),
  'skill-choices': slugs('Where the others are chosen from. Left out: any skill.', 'A skill, such as Wards.'),
  'focus-items': count('Focus items that the feat gives, beyond the slots of Craft Item.'),
  'mojo-dice': count('How many D6 the character rolls for a Mojo pool.'),
  powers: list('Powers of the base game that the feat gives.', text('A power.'), /,/).default([]),
  note: prose('Anything else that a player should know.').optional(),
});

export type Feat = z.output<typeof schema>;

const LINKED = { requires: 'feats', 'fixed-skills': 'skills', 'skill-choices': 'skills' } as const;

function references(feat: Feat): Reference[] {
  return (['requires', 'fixed-skills', 'skill-choices'] as const).flatMap((field) =>
    feat[field].map((slug, index) => ({ link: `${LINKED[field]}/${slug}`, path: [field, index] })),
  );
}

function diagnosticsOf(feat: Feat): FieldDiagnostic[] {
  const fixed = feat['fixed-skills'].length;
  if (fixed <= feat.skills) return [];
  const message = `${feat.name} gives ${counted(feat.skills, 'skill')} but names ${fixed} as fixed.`;
  const hint = `Write "skills: ${fixed}" or more: the number counts the fixed skills too.`;
  const error = errorAt(['skills'], 'too-many-fixed-skills', message, hint);
  return [{ ...error, expected: fixed, actual: feat.skills }];
}

/** A feat that gives the book's pool for a wizard gives the table's. */
function poolText(dice: number, ruleset: Ruleset): string {
  const [book, table] = [stockRuleset(ruleset) as Ruleset, ruleset].map(
    ({ charts }) => charts['mojo-pools'].wizard.dice,
  );
  return dice === book && table !== book ? `Roll ${table}D6 (our table; book ${book}D6)` : `Roll ${dice}D6`;
}

function statsOf(feat: Feat, context: Context<Ruleset>): Stat[] {
  const linked = (field: keyof typeof LINKED): string =>
    feat[field].map((slug) => entryLink(`${LINKED[field]}/${slug}`, context)).join(', ');
  const powers = feat.powers.join(', ');
  return [
    ...stat('Requires', linked('requires') || 'Nothing', true),
    ...stat('Elements', String(feat.elements || ''), true),
    ...stat('Skills', String(feat.skills || ''), true),
    ...stat('Always', linked('fixed-skills')),
    ...stat('Choose from', linked('skill-choices')),
    ...stat('Focus items', String(feat['focus-items'] || '')),
    ...stat('Mojo', feat['mojo-dice'] ? poolText(feat['mojo-dice'], context.ruleset) : '', true),
    ...stat('Powers', powers && `${powers} ([not in this book](rulings/e92))`),
  ];
}

export const feats = defineD6Kind({
  id: 'feats',
  name: 'Feat',
  summary: 'The feats that make a caster, from a one-trick talent to a wizard of the White Council.',
  schema: () => schema,
  references,
  requirements: (feat) => references(feat).filter(({ path }) => path[0] === 'requires'),
  evaluate: (feat) => ({ figures: [], diagnostics: diagnosticsOf(feat) }),
  view: (feat, context) => ({
    stats: statsOf(feat, context),
    facets: { power: feat.powers, elements: feat.elements, skills: feat.skills },
  }),
  play: (feat) => ({
    kind: 'feats',
    requires: feat.requires.map((slug) => `feats/${slug}`),
    elements: feat.elements,
    skills: feat.skills,
    fixedSkills: feat['fixed-skills'],
    skillChoices: feat['skill-choices'],
    focusItems: feat['focus-items'],
  }),
  facets: [
    FACETS.purpose,
    facet('power'),
    facet('elements', { type: 'number' }),
    facet('skills', { type: 'number' }),
  ],
  prompts: ['description', 'requires', 'elements', 'skills', 'powers'],
});
