import { facet } from '../../../model/define.ts';
import type { ViewContext } from '../../../model/system.ts';
import { capitalised } from '../../../model/text/wording.ts';
import { stat, type Section, type View } from '../../../model/view.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { formatDice, skillLabel, type Dice } from '../notation/dice-and-skills.ts';
import { holdingFacts } from '../play/holdings.ts';
import type { Holding, Wizard } from '../play/journal.ts';
import { characterSchema, OTHER_SKILL_IDS, type Character } from './character-schema.ts';
import { characterDiagnostics, heldBy, wizardOf } from './character-wizard.ts';
import { elementValues, FACETS, defineD6Kind } from './kind.ts';
import { elementStat, entryLink } from './stats.ts';

const rated = (label: string, dice: Dice | undefined): string[] =>
  dice ? [`${label} ${formatDice(dice)}`] : [];

function badgeOf(held: Holding, wizard: Wizard, ruleset: Ruleset): string | undefined {
  const { text, house } = holdingFacts(held, wizard, ruleset);
  return house ? `${text} · our table` : text || undefined;
}

/** For a character whose file says nothing of who they are. Otherwise a list would describe them by their first spell. */
function plainDescription({ skills, mojo }: Character): string {
  const known = new Intl.ListFormat('en-GB').format(skills.map(({ id }) => skillLabel(id)));
  return `A caster with ${mojo} Mojo${known && `, skilled in ${known}`}.`;
}

function view(character: Character, context: ViewContext<Ruleset>): View {
  const { ruleset, find } = context;
  const wizard = wizardOf(character, context);
  const section = (heading: string, links: string[]): Section => ({
    heading,
    items: wizard.holdings
      .filter(({ id }) => links.includes(id))
      .map((held) => ({
        name: entryLink(held.id, context),
        badge: badgeOf(held, wizard, ruleset),
        text: find(held.id)?.data.summary,
      })),
  });
  const kit = heldBy(character).flatMap(({ link }) => (/^(feats|spells)\//.test(link) ? [] : link));
  const budget = character.budget && rowIn(ruleset.charts['character-dice'], character.budget).label;
  const elements = character.elements.map((id) => ({ anyOf: [id] }));
  const { 'magic-manipulation': attribute, skills } = character;
  const skillNames = skills.map(({ id }) => skillLabel(id));
  const magic = skills.flatMap((each) => rated(skillLabel(each.id), each));
  const others = OTHER_SKILL_IDS.flatMap((id) => rated(capitalised(id), character[id]));
  return {
    lead: character.description ?? (character.summary ? undefined : plainDescription(character)),
    stats: [
      ...stat('Caster', budget && `${budget} (dice by [our ruling](rulings/e100))`, true, budget),
      ...stat('Mojo', String(character.mojo), true),
      ...elementStat(elements, 'characters', ruleset),
      ...stat('Magic Manipulation', attribute && formatDice(attribute)),
      ...stat('Skills', magic.join(', '), true, skillNames.join(', ')),
      ...stat('Other skills', others.join(', ')),
      ...stat('Action Dice', String(character['action-dice'] || '')),
      ...stat('Feats', character.feats.map((link) => entryLink(link, context)).join(', ')),
      ...stat('Powers', character.powers.join(', ')),
    ],
    sections: [
      { heading: 'In play', text: character.note },
      section('Spells', character.spells),
      section('Spare spells', character['spare-spells']),
      section('Kit', kit),
    ],
    dataset: { wizard: JSON.stringify(wizard) },
    facets: {
      caster: budget ? [budget] : [],
      element: elementValues(elements, ruleset),
      skill: skillNames,
    },
  };
}

export const characters = defineD6Kind({
  id: 'characters',
  name: 'Character',
  summary: 'Casters who are ready to play: put one in your journal, or print them.',
  schema: characterSchema,
  references: heldBy,
  evaluate: (character, context) => ({ figures: [], diagnostics: characterDiagnostics(character, context) }),
  view,
  facets: [FACETS.purpose, facet('caster'), FACETS.element, FACETS.skill],
  labels: { attribute: 'magic-manipulation', 'mojo-pool': 'mojo', 'mojo-points': 'mojo' },
  prompts: ['description', 'feats', 'elements', 'magic-manipulation', 'skills', 'mojo', 'spells'],
});
