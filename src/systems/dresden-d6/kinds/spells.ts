import { facet } from '../../../model/define.ts';
import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import type { Context, Evaluation } from '../../../model/system.ts';
import type { Ruleset } from '../charts.ts';
import type { FocusItem } from '../engine/focus-item.ts';
import { floors, mojoCost } from '../engine/price.ts';
import { spellFigures, strayFigures } from '../engine/spell-figures.ts';
import { spellDiagnostics } from '../engine/spell-diagnostics.ts';
import { withoutFocus } from '../engine/spell-difficulty.ts';
import { hasFocus } from '../engine/spell.ts';
import { focusLink } from '../notation/component.ts';
import { BOOK_LABELS } from '../schemas/fields.ts';
import { spellSchema, type SpellEntry } from '../schemas/spell.ts';
import { FACETS } from './facets.ts';
import { defineD6Kind } from './kind.ts';
import { focusFits, spellStats } from './play-stats.ts';
import { spellView } from './spell-view.ts';
import { priceContext, spellReference } from './stats.ts';

function bareSpell({ elements, effect, description }: SpellEntry): FieldDiagnostic[] {
  if (elements ?? effect ?? description) return [];
  const message = 'The spell has no effect and no element, so its page cannot say what it does.';
  const hint = 'Add lines such as "effect: A flame leaps out." and "elements: Fire".';
  return [warningAt(['name'], 'bare-spell', message, hint)];
}

/** A focus is known by its entry. One that is only named in words is taken to fit. */
function misfitFocus(spell: SpellEntry, { find }: Context<Ruleset>): FieldDiagnostic[] {
  const link = hasFocus(spell) && focusLink(spell.focus);
  const item = link && find(link);
  if (!item || focusFits(item.data as FocusItem, spell)) return [];
  const message = `${item.name} was not made for this spell’s skill and element, so it takes nothing off. Choose another focus.`;
  const misfit = { ...errorAt(['focus'], 'focus-not-attuned', message), ruling: 'E12' };
  return [misfit];
}

function evaluate(spell: SpellEntry, context: Context<Ruleset>): Evaluation {
  const misfit = misfitFocus(spell, context);
  const priced = misfit.length > 0 ? withoutFocus(spell) : spell;
  const broken = [...misfit, ...spellDiagnostics(spell, context.ruleset), ...strayFigures(spell)];
  return {
    figures: spellFigures(priced, priceContext(context), context.inPlay),
    diagnostics: [...broken, ...bareSpell(spell)],
  };
}

export const spells = defineD6Kind({
  id: 'spells',
  name: 'Spell',
  summary: 'Quick evocations and slow rituals, each priced from the charts.',
  schema: spellSchema,
  references: (spell) => {
    const item = focusLink(spell.focus);
    const landmines = spell.landmines?.flatMap((stored, index) =>
      spellReference(stored, ['landmines', index]),
    );
    return [...(item ? [{ link: item, path: ['focus'] }] : []), ...(landmines ?? [])];
  },
  evaluate,
  floors,
  follow: mojoCost,
  view: spellView,
  play: (spell, { checks, ruleset }) => spellStats(spell, checks, ruleset),
  rated: {
    rule: '“I can cast” means an even chance or better, with the Mojo that your wizard has left.',
    invitation: 'Make a wizard in the journal, and this list shows their chances.',
    tool: 'tools/journal',
  },
  facets: [
    { ...FACETS.element, pages: true },
    { ...FACETS.skill, pages: true },
    FACETS.purpose,
    facet('components', {
      order: ['Vocal', 'Gestures', 'Material', 'Focus', 'None'],
      aliases: { voice: 'Vocal', gesture: 'Gestures', 'focus-item': 'Focus' },
    }),
    facet('ritual', { aliases: { yes: 'Ritual' } }),
    facet('cantrip', { aliases: { yes: 'Cantrip' } }),
    FACETS.range,
    FACETS.duration,
    FACETS.difficulty,
    facet('mojo', { type: 'number' }),
  ],
  labels: { ...BOOK_LABELS, 'spell-name': 'name', 'mojo-cost': 'mojo', 'focus-item': 'focus' },
  prompts: [
    'skill',
    'elements',
    'dice',
    'shape',
    'range',
    'duration',
    'vocal',
    'gestures',
    'material',
    'focus',
    'effect',
  ],
  start: { skill: 'Evocation', dice: '4D' },
});
