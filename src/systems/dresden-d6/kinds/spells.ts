import { facet } from '../../../model/define.ts';
import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import type { Context, ViewContext, Evaluation } from '../../../model/system.ts';
import type { Chart } from '../../../model/table.ts';
import { capitalised, counted } from '../../../model/text/wording.ts';
import { stat, type Stat, type View } from '../../../model/view.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../charts.ts';
import type { FocusItem } from '../engine/items.ts';
import { floors, mojoCost } from '../engine/price.ts';
import { spellDiagnostics } from '../engine/spell-diagnostics.ts';
import { withoutFocus } from '../engine/spell-difficulty.ts';
import { spellFigures, strayFigures } from '../engine/spell-figures.ts';
import { hasFocus, isRitual, type Spell } from '../engine/spell.ts';
import { COMPONENTS, focusLink } from '../notation/component.ts';
import { formatDice, skillLabel } from '../notation/dice-and-skills.ts';
import { formatModifier } from '../notation/modifier.ts';
import { divinationRows, rowName } from '../notation/term.ts';
import { BOOK_LABELS } from '../schemas/fields.ts';
import { spellSchema, type SpellEntry } from '../schemas/spells-and-items.ts';
import { durationValue, elementValues, rangeValue, FACETS, defineD6Kind } from './kind.ts';
import { focusFits, spellStats } from './play-stats.ts';
import {
  componentStats,
  componentText,
  effectStats,
  elementStat,
  entryLink,
  figureStat,
  skillStat,
  storedSpellText,
  termsText,
  priceContext,
  spellReference,
} from './stats.ts';

function spellView(spell: SpellEntry, context: ViewContext<Ruleset>): Pick<View, 'stats' | 'facets'> {
  const { ruleset, checks } = context;
  const item = focusLink(spell.focus);
  const focus = item ? entryLink(item, context) : componentText(spell.focus);
  return {
    stats: [
      ...skillStat([spell.skill]),
      ...elementStat(spell.elements, 'spells', ruleset),
      ...figureStat(checks, 'difficulty'),
      ...figureStat(checks, 'mojo'),
      ...stat('Cantrip', spell.cantrip && 'Yes: [a very minor effect](rules/casting#cantrips)'),
      // A cantrip's reach and span are only what its entry says.
      ...effectStats(spell, ruleset, ['Range']).filter(
        ({ label }) => !spell.cantrip || spell[label === 'Range' ? 'range' : 'duration'],
      ),
      ...componentStats(spell),
      ...stat('Focus', focus, hasFocus(spell) || undefined),
      ...otherFocusStat(context),
      ...ritualStats(spell, ruleset),
      ...specialStats(spell, context),
    ],
    facets: {
      element: elementValues(spell.elements, ruleset),
      skill: [skillLabel(spell.skill.id)],
      components: componentValues(spell),
      ritual: isRitual(spell) ? ['Ritual'] : [],
      cantrip: spell.cantrip ? ['Cantrip'] : [],
      range: spell.cantrip && !spell.range ? [] : [rangeValue(spell)],
      duration: spell.cantrip && !spell.duration ? [] : [durationValue(spell)],
    },
  };
}

/** What the caster must be able to do. A touch takes a gesture even where it earns no discount (E22). */
function componentValues(spell: Spell): string[] {
  const touches = spell.range && 'band' in spell.range && spell.range.band === 'touch';
  const needs = COMPONENTS.filter((id) =>
    id === 'focus' ? hasFocus(spell) : spell[id]?.used || (id === 'gestures' && touches),
  );
  return needs.length > 0 ? needs.map(capitalised) : ['None'];
}

function otherFocusStat({ checks }: ViewContext<Ruleset>): Stat[] {
  const [difficulty, mojo] = checks.filter(({ variant }) => variant);
  if (!difficulty || !mojo) return [];
  const label = difficulty.variant === 'with-focus' ? 'With the focus' : 'Without the focus';
  const [book, bookMojo] = [difficulty, mojo].map(({ stock, effective }) => stock ?? effective);
  const beside =
    (difficulty.stock ?? mojo.stock) === undefined ? '' : ` (our table; book ${book} and ${bookMojo})`;
  return stat(label, `Difficulty ${difficulty.effective}, Mojo ${mojo.effective}${beside}`);
}

function labelIn(chart: Chart<PricedRow>, id: string | undefined): string | undefined {
  return id && rowIn(chart, id).label;
}

function ritualStats(spell: Spell, ruleset: Ruleset): Stat[] {
  const rites = spell.ritual?.filter(({ id }) => id !== 'plain-ritual');
  return [
    ...stat('Ritual', rites && (termsText(rites, ruleset.charts.rituals) || 'Yes')),
    ...stat('Symbolic links', capitalised(spell['symbolic-links']?.map(rowName).join(', ') ?? '')),
    ...stat('Relationship', labelIn(ruleset.charts.relationship, spell.relationship)),
  ];
}

function specialStats(spell: Spell, context: Context<Ruleset>): Stat[] {
  const { ruleset } = context;
  const { veil, quantity, believability, conditions, 'warning-links': links, 'landmine-aim': aim } = spell;
  const divinations = divinationRows(ruleset).filter((row) =>
    spell.divination?.some(({ id }) => id === row.id),
  );
  const alarms = [spell.wardflame && 'a wardflame', links && counted(links, 'symbolic link')].filter(Boolean);
  return [
    ...stat('Veil', veil && (veil === 'yes' ? 'Yes' : 'Those inside see out freely')),
    ...stat('Enchantment', labelIn(ruleset.charts.enchantments, spell.enchantment)),
    ...stat('Divines', divinations.map((row) => row.label).join('; ')),
    ...stat('Conjures', labelIn(ruleset.charts.objects, spell.object)),
    ...stat('Scale', labelIn(ruleset.charts.scale, spell.scale)),
    ...stat('Quantity', quantity?.toString()),
    ...stat('Difficulty to disbelieve', believability?.toString()),
    ...stat('Warns by', capitalised(alarms.join(' and '))),
    ...stat('Landmines', spell.landmines?.map((stored) => storedSpellText(stored, context)).join(', ')),
    ...stat('Extra aim', aim && formatDice(aim)),
    ...stat('Conditions', conditions?.toString()),
    ...stat("GM's modifier", spell['gm-modifier'] && formatModifier(spell['gm-modifier'])),
  ];
}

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
