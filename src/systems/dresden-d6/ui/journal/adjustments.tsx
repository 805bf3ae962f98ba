/** Changing one cast: its duration, focus, dice or difficulty, or making it a ritual. */
import type { JSX } from 'preact';
import { bindFields, Fold, NumberField, SelectField } from '../../../../components/kit/controls.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { formatDuration, LONGEST_COUNT } from '../../notation/duration.ts';
import { formatTerm, rowName } from '../../notation/term.ts';
import {
  fittingFoci,
  NO_FOCUS,
  OTHER_FOCUS,
  type Circumstances,
  type SpellStats,
} from '../../play/attempt.ts';
import { allowedChanges, longerDurations, ritualChoices, type Changes } from '../../play/changes.ts';
import type { Holding } from '../../play/journal.ts';
import { RitualFields } from '../designer/choices.tsx';
import { useWizard } from './journal-context.ts';

/** The spell that is chosen, and how it is adjusted. Another spell, or a link, starts afresh. */
export interface NextCast extends Changes, Omit<Circumstances, 'wild'> {
  spell?: string;
}

export interface NextCastProps {
  spell: Holding<SpellStats>;
  next: NextCast;
  onChange: (next: NextCast) => void;
}

function Prolonging({ spell: { play }, next, onChange }: NextCastProps): JSX.Element | null {
  const { ruleset } = useWizard();
  const longer = longerDurations(play, next, ruleset);
  const { duration } = allowedChanges(play, next, ruleset);
  if (longer.length === 0) return null;
  const least = longer.find(({ unit }) => unit === duration?.unit);
  const options = [
    { id: '', label: `${capitalised(formatDuration(play.duration ?? { unit: 'instant' }))}, as written` },
    ...longer.map(({ unit }) => ({ id: unit, label: ruleset.charts.duration[unit].label })),
  ];
  return (
    <>
      <SelectField
        label="Lasts"
        value={duration?.unit ?? ''}
        onChange={(unit) => onChange({ ...next, duration: longer.find((each) => each.unit === unit) })}
        options={options}
        hint={duration?.unit === 'permanent' && ['With the GM’s consent ', <RulingLink id="E23" />]}
      />
      {duration && 'count' in duration && least && 'count' in least && (
        <NumberField
          label={`How many ${duration.unit}`}
          value={duration.count}
          min={least.count}
          max={LONGEST_COUNT}
          onChange={(count) => onChange({ ...next, duration: { ...duration, count } })}
        />
      )}
    </>
  );
}

export function WoundsField(): JSX.Element {
  const { wizard, field } = useWizard();
  const wounds = { ...field('wounds', 'Dice lost to wounds'), value: wizard.wounds ?? 0 };
  return <NumberField {...wounds} max={99} hint="On every skill roll" ruling="E101" />;
}

export function Adjustments({ focus = NO_FOCUS, ...props }: NextCastProps & { focus?: string }): JSX.Element {
  const { wizard } = useWizard();
  const { spell, next, onChange } = props;
  const { duration, otherDice = 0, addedDifficulty = 0, sponsorDice = 0 } = next;
  const field = bindFields({ focus, otherDice, addedDifficulty, sponsorDice }, (patch) =>
    onChange({ ...next, ...patch }),
  );
  const foci = [
    ...fittingFoci(wizard, spell.play).map(({ id, name }) => ({ id, label: name })),
    { id: NO_FOCUS, label: 'None' },
    { id: OTHER_FOCUS, label: 'One that fits, but is not in my kit' },
  ];
  const granted = Math.max(wizard.sponsor.dice, sponsorDice);
  const isAdjusted = [duration, next.focus, otherDice, addedDifficulty, sponsorDice].some(Boolean);
  return (
    <Fold summary="Prolong or adjust it" inUse={isAdjusted}>
      <div class="fields">
        <Prolonging {...props} />
        {spell.play.focused && <SelectField {...field('focus', 'Focus')} options={foci} wide />}
        <WoundsField />
        <NumberField {...field('otherDice', 'Other dice')} hint="From the GM" min={-99} max={99} />
        <NumberField {...field('addedDifficulty', 'Added difficulty')} hint="From the GM" min={-999} />
        {granted > 0 && <NumberField {...field('sponsorDice', 'Sponsor’s dice')} max={granted} />}
      </div>
    </Fold>
  );
}

export function RitualFold({ spell: { play }, next, onChange }: NextCastProps): JSX.Element | null {
  const { ruleset } = useWizard();
  if (play.cantrip) return null;
  const own = [...(play.ritual ?? []).map(formatTerm), ...(play.links ?? []).map(rowName)];
  const value = allowedChanges(play, next, ruleset);
  const choices = ritualChoices(play, ruleset);
  return (
    <Fold summary="Cast as a ritual" inUse={Boolean(value.ritual?.length || value['symbolic-links']?.length)}>
      <p class="small">
        <RuleLink to="rules/rituals#casting-a-spell-as-a-ritual">Time, helpers and props</RuleLink> lower the
        difficulty and the Mojo. <RulingLink id="E49" />{' '}
        {own.length > 0 && `This spell already counts: ${own.join(', ')}.`}
      </p>
      <div class="fields">
        <RitualFields {...choices} value={value} onChange={(change) => onChange({ ...next, ...change })} />
      </div>
    </Fold>
  );
}
