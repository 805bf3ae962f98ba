import { errorAt, warningAt, type FieldDiagnostic } from '../../../model/diagnostic.ts';
import { rowIn } from '../../../rules/ruleset.ts';
import type { Ruleset } from '../charts.ts';
import { formatDuration } from '../notation/duration.ts';
import { rowName } from '../notation/term.ts';
import { cheaperDuration } from './duration.ts';
import { beamDice } from './effect.ts';
import { durationOf, isRitual, isWard, BOUGHT, type Spell } from './spell.ts';

/** The rules that a design breaks, and advice on it. */
export function spellDiagnostics(spell: Spell, ruleset: Ruleset): FieldDiagnostic[] {
  if (spell.cantrip) return cantripDiagnostics(spell, ruleset);
  return [
    ...repeats(spell),
    ...conflicts(spell, ruleset),
    ...headCounts(spell, ruleset),
    ...wardAdvice(spell),
    ...durationAdvice(spell, ruleset),
  ];
}

function cantripDiagnostics(spell: Spell, { charts }: Ruleset): FieldDiagnostic[] {
  const { least, most } = charts['spell-base'].cantrip;
  const { difficulty = least } = spell;
  const diagnostics = BOUGHT.filter((field) => spell[field] !== undefined).map((field) =>
    errorAt(
      [field],
      'cantrip-effect',
      `A cantrip buys nothing from the charts, so it cannot have "${field}".`,
      `Remove "${field}", or remove "cantrip" to price it as a spell.`,
    ),
  );
  if (difficulty >= least && difficulty <= most) return diagnostics;
  const message = `A cantrip’s difficulty is ${least} to ${most}, not ${difficulty}.`;
  const hint = 'Change the difficulty, or remove "cantrip" to price it as a spell.';
  return [...diagnostics, errorAt(['difficulty'], 'cantrip-difficulty', message, hint)];
}

function repeats(spell: Spell): FieldDiagnostic[] {
  return (['shape', 'shield', 'ritual', 'divination', 'symbolic-links'] as const).flatMap((field) => {
    const ids = (spell[field] ?? []).map((term) => (typeof term === 'string' ? term : term.id));
    const index = ids.findIndex((id, at) => ids.indexOf(id) < at);
    const id = ids[index];
    if (id === undefined) return [];
    const message = `"${rowName(id)}" is listed twice, and a row of a chart counts only once.`;
    return [errorAt([field, index], 'repeated-row', message, 'Remove one of them.')];
  });
}

function conflicts(spell: Spell, ruleset: Ruleset): FieldDiagnostic[] {
  const diagnostics: FieldDiagnostic[] = [];
  const beams = new Set(spell.shape?.filter((shape) => beamDice(shape, ruleset) > 0).map(({ id }) => id));
  if (beams.size > 1) {
    diagnostics.push(errorAt(['shape'], 'two-beams', 'A beam has only one width.', 'Keep one of the beams.'));
  }
  if (['simple-altar', 'complex-altar'].every((altar) => spell.ritual?.some(({ id }) => id === altar))) {
    const message = 'An altar is either simple or complex.';
    diagnostics.push(errorAt(['ritual'], 'two-altars', message, 'Keep one of the two.'));
  }
  if (spell.dice && spell.divination) {
    const message = 'A divination buys effect dice or a row of the divination charts, not both (ruling E40).';
    diagnostics.push(errorAt(['divination'], 'dice-and-divination', message, 'Remove one or the other.'));
  }
  if (spell.object && rowIn(ruleset.charts.objects, spell.object).value === undefined) {
    const message = 'Working technology cannot be conjured.';
    diagnostics.push(errorAt(['object'], 'impossible-object', message, 'Choose a simpler object.'));
  }
  if (spell['landmine-aim'] && !spell.landmines) {
    const message = 'The ward pays to aim a landmine, but holds none.';
    diagnostics.push(errorAt(['landmine-aim'], 'no-landmine', message, 'Add a landmine, or remove the aim.'));
  }
  return diagnostics;
}

function headCounts({ ritual = [] }: Spell, { charts }: Ruleset): FieldDiagnostic[] {
  return ritual.flatMap(({ id, size = 1 }, index) => {
    const { each, value } = rowIn(charts.rituals, id);
    if (size === 1 || each !== undefined) return [];
    const message = `"${rowName(id)}" takes off a flat ${-Number(value)}, not that much for each of ${size} people (ruling E45).`;
    return [{ ...warningAt(['ritual', index], 'flat-rite', message), severity: 'notice' as const }];
  });
}

/** A warning and no error, since a ritual of minutes leaves the price as it is. */
function wardAdvice(spell: Spell): FieldDiagnostic[] {
  if (!isWard(spell) || isRitual(spell)) return [];
  const guardsPlace = spell.range && 'band' in spell.range && spell.range.band === 'threshold';
  if (!guardsPlace && durationOf(spell).unit !== 'sunrise') return [];
  const message =
    'A ward that guards a place or lasts until sunrise needs a ritual, if only minutes of casting (ruling E103).';
  const hint = 'Add "ritual: minutes of casting". If it is not a ward, give it a range and a duration.';
  return [warningAt(['skill'], 'ward-without-ritual', message, hint)];
}

function durationAdvice({ duration }: Spell, ruleset: Ruleset): FieldDiagnostic[] {
  if (!duration) return [];
  if (duration.unit === 'permanent') {
    return [warningAt(['duration'], 'permanent', "A permanent effect needs the GM's consent (ruling E23).")];
  }
  const cheaper = cheaperDuration(duration, ruleset);
  if (!cheaper) return [];
  const consent = cheaper.duration.unit === 'permanent' ? ", with the GM's consent" : '';
  const message = `On the duration chart, ${formatDuration(cheaper.duration)} costs ${cheaper.saving} less than ${formatDuration(duration)} and lasts at least as long${consent} (ruling E23).`;
  return [warningAt(['duration'], 'cheaper-duration', message)];
}
