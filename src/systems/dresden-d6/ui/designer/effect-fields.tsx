/** The controls for dice, range and duration. */
import type { JSX } from 'preact';
import type { Editor } from '../../../../components/editor/editor.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { bindFields, NumberField, SelectField } from '../../../../components/kit/controls.tsx';
import { RulingLink } from '../../../../components/links.tsx';
import { capitalised, signed } from '../../../../model/text/wording.ts';
import { rowIn } from '../../../../rules/ruleset.ts';
import type { Ruleset } from '../../charts.ts';
import { cheaperDuration } from '../../engine/duration.ts';
import type { FocusItem } from '../../engine/items.ts';
import { normalRange } from '../../engine/range.ts';
import { durationOf, isWard, type Spell } from '../../engine/spell.ts';
import { MOST_DICE, MOST_PIPS, type Dice } from '../../notation/dice.ts';
import { formatDuration, LONGEST_COUNT, TIME_UNITS, type Duration } from '../../notation/duration.ts';
import { rangeBands, type Range } from '../../notation/range.ts';
import { priceTag } from '../../notation/term.ts';
import type { StoredSpell } from '../../schemas/fields.ts';
import { rowOption } from './choices.tsx';

/** The fields that mean the same in every kind that has them. */
export type Design = Omit<Spell, 'material' | 'difficulty'> &
  Pick<FocusItem, 'elements' | 'bonus'> & { name: string; spell?: StoredSpell };

export interface Props {
  editor: Editor<Design, Ruleset>;
  path: string;
}

/** The dice of an effect, or of a focus item's `bonus`. */
export function DiceField({ editor: { design, write, ruleset }, path }: Props): JSX.Element {
  const { effects } = ruleset.charts;
  const [label, diceHint, pipsHint] =
    path === 'bonus'
      ? ['Bonus dice', 'The GM prices more than 2D', 'The GM prices any']
      : ['Effect dice', `${signed(effects.dice.each)} each`, `${signed(effects.pips.each)} each`];
  const { dice = 0, pips = 0 } = design[path as 'dice' | 'bonus'] ?? {};
  const change = (next: Dice): void => write(path, next.dice + next.pips > 0 ? next : undefined);
  const field = bindFields({ dice, pips }, (patch) => change({ dice, pips, ...patch }));
  return (
    <div class="fields pair wide">
      <NumberField {...field('dice', label)} hint={diceHint} max={MOST_DICE} />
      <NumberField {...field('pips', 'Pips')} hint={pipsHint} max={MOST_PIPS} />
    </div>
  );
}

export function RangeField({ editor: { design, set, last, ruleset } }: Props): JSX.Element {
  const { range } = design;
  const normal = normalRange(design, ruleset);
  const chosen = !range ? 'normal' : 'band' in range ? range.band : 'extra' in range ? 'extra' : 'inches';
  const offered: Record<string, boolean> = {
    normal: false,
    threshold: isWard(design),
    'in-sight': design.skill?.id === 'divination' || design.divination !== undefined,
  };
  const options = [
    { id: 'normal', label: 'Normal' },
    { id: 'extra', label: 'Increased' },
    { id: 'inches', label: 'Set in inches' },
    ...rangeBands(ruleset)
      .filter(({ id }) => offered[id] ?? true)
      .map((row) => (design.cantrip ? row : rowOption(row))),
  ];
  if (!options.some(({ id }) => id === chosen)) options.push({ id: chosen, label: 'Choose a range' });
  const starts: Record<string, Range | undefined> = {
    normal: undefined,
    extra: { extra: 1 },
    inches: { inches: normal || 1 },
  };
  function choose(id: string): void {
    const before = last((was) => was.range && id in was.range && was.range);
    set({ range: id in starts ? (before ?? starts[id]) : { band: id } });
  }
  const isBand = range && 'band' in range;
  return (
    <div class="fields pair wide">
      <SelectField wide={!range || isBand} label="Range" options={options} value={chosen} onChange={choose} />
      {range && !isBand && (
        <NumberField
          key={chosen}
          label={'extra' in range ? 'Extra inches' : 'Inches'}
          min={1}
          max={9999}
          value={'extra' in range ? range.extra : range.inches}
          onChange={(inches) => set({ range: 'extra' in range ? { extra: inches } : { inches } })}
        />
      )}
    </div>
  );
}

export function DurationField({ editor: { design, set, last, ruleset } }: Props): JSX.Element {
  const duration = durationOf(design);
  const mayLastTillSunrise = isWard(design) || design.veil !== undefined || duration.unit === 'sunrise';
  const rows = Object.values(ruleset.charts.duration).filter(
    ({ id }) => id !== 'sunrise' || mayLastTillSunrise,
  );
  const cheaper = !design.cantrip && cheaperDuration(duration, ruleset);

  function choose(id: string): void {
    const unit = TIME_UNITS.find((each) => each === id);
    const before = last((was) => was.duration?.unit === id && was.duration);
    set({ duration: before ?? (unit ? { unit, count: 1 } : ({ unit: id } as Duration)) });
  }

  return (
    <div class="fields pair wide">
      <SelectField
        wide={!('count' in duration)}
        label="Duration"
        options={rows}
        hint={!design.cantrip && priceTag(rowIn(ruleset.charts.duration, duration.unit))}
        value={duration.unit}
        onChange={choose}
      />
      {'count' in duration && (
        <NumberField
          label={`How many ${duration.unit}`}
          min={1}
          max={LONGEST_COUNT}
          value={duration.count}
          onChange={(count) => set({ duration: { ...duration, count } })}
        />
      )}
      {cheaper && (
        <p class="held tip wide" role="status">
          <span>
            {capitalised(formatDuration(cheaper.duration))} costs {cheaper.saving} less, and is no shorter.{' '}
            <RulingLink id="E23" />
          </span>
          <Button onClick={() => set({ duration: cheaper.duration })}>Use it</Button>
        </p>
      )}
    </div>
  );
}
