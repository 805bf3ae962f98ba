/** What an entry is for: a field and a facet of every kind. */
import { choice, list } from '../../../model/fields/fields.ts';
import type { Kind } from '../../../model/system.ts';
import { capitalised } from '../../../model/text/wording.ts';

export const PURPOSES = [
  { id: 'attack', aliases: ['offence', 'offense'] },
  { id: 'defence', aliases: ['defense', 'protection'] },
  { id: 'control' },
  { id: 'movement', aliases: ['travel'] },
  { id: 'information', aliases: ['investigation'] },
  { id: 'healing' },
  { id: 'concealment', aliases: ['stealth'] },
  { id: 'deception' },
  { id: 'communication' },
  { id: 'enhancement' },
  { id: 'summoning' },
  { id: 'utility' },
];

const DESCRIPTION = 'What a player would use it for, such as attack, defence or information.';

export const purposes = list(DESCRIPTION, choice(DESCRIPTION, PURPOSES), /[,;&]|\band\b/i).optional();

export function withPurposeFacet<Given extends Kind>(kind: Given): Given {
  const aliases = PURPOSES.flatMap(({ id, aliases = [] }) => aliases.map((alias) => [alias, id]));
  const main = kind.facets.filter(({ pages }) => pages);
  const view: Kind['view'] = (data, context) => {
    const plain = kind.view(data, context);
    const { purposes: chosen = [] } = data as { purposes?: string[] };
    return { ...plain, facets: { ...plain.facets, purpose: chosen.map(capitalised) } };
  };
  return {
    ...kind,
    view,
    facets: [
      ...main,
      { id: 'purpose', label: 'Purpose', type: 'choice', aliases: Object.fromEntries(aliases) },
      ...kind.facets.filter((facet) => !main.includes(facet)),
    ],
  };
}
