import { stringify } from 'yaml';
import type { Ruleset } from '../../charts.ts';
import { cardName } from '../../engine/cards.ts';
import { categoryName } from '../../engine/components.ts';
import { handName } from '../../engine/hands.ts';
import { research } from '../../engine/research.ts';
import type { Notes } from './notes.ts';

function written(text: string | undefined): string | undefined {
  return text?.trim() || undefined;
}

export function spellName({ name }: Notes): string {
  return written(name) ?? 'Unnamed spell';
}

/** Finished research as a file of the `spells` kind. */
export function notesYaml(notes: Notes, ruleset: Ruleset): string {
  const result = research(notes.attempt, ruleset);
  const success = result?.outcome === 'success' ? result : undefined;
  const { tn } = notes.attempt;
  return stringify({
    name: spellName(notes),
    effect: written(notes.effect),
    'minimum-hand': handName(notes['minimum-hand'], ruleset),
    'research-roll': success?.roll.total,
    'research-tn': tn === ruleset.charts.research.tn.value ? undefined : tn,
    'research-time': written(notes['research-time']),
    reliability: success?.reliability.total,
    'casting-tn': notes['casting-tn'] || undefined,
    investment: written(notes.investment),
    duration: written(notes.duration),
    catalyst: written(notes.catalyst),
    'several-objects': notes['several-objects'] || undefined,
    components: notes.components.map(({ card, cut, category, what, skill }) => ({
      card: cardName(card),
      cut,
      category: category && categoryName(category),
      what: written(what),
      skill: category === 'preparation' ? written(skill) : undefined,
    })),
  });
}
