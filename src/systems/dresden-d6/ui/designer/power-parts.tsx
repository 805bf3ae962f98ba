/** The lists of an Item of Power: powers, rebates, upgrades, weapons, armour and aspects. */
import type { JSX } from 'preact';
import { NumberField, SelectField, TextField } from '../../../../components/kit/controls.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { REBATE_TYPES } from '../../engine/item-of-power.ts';
import { LONGEST_TEXT } from '../../forms/form.ts';
import { MOST_PARTS, POWER_PARTS, type Part, type PartList } from '../../forms/power-draft.ts';

const NEW_PARTS: Record<PartList, { noun: string; start: Part }> = {
  powers: { noun: 'power', start: { cost: '1' } },
  rebates: { noun: 'rebate', start: { type: 'catch', points: '1' } },
  upgrades: { noun: 'upgrade', start: { cost: '1' } },
  weapons: { noun: 'weapon', start: { type: 'Sword', damage: 'STR+2D' } },
  armour: { noun: 'armour', start: { type: 'Mail', protection: 'STR+2D' } },
  aspects: { noun: 'aspect', start: { name: 'New aspect' } },
};

const LABELS: Record<string, string> = {
  effect: 'What it does',
  grants: 'Base-game power',
  'enchanted-slots': 'Item slots given',
  strength: 'Strength needed',
};

const REBATES = REBATE_TYPES.map((type) => ({ id: type as string, label: capitalised(type) }));

interface Props {
  list: PartList;
  parts: Part[];
  faults: Record<string, string>;
  onChange: (parts: Part[]) => void;
}

export function PartsField({ list, parts, faults, onChange }: Props): JSX.Element {
  const { noun, start } = NEW_PARTS[list];

  function control(part: Part, at: number, field: string): JSX.Element {
    const value = part[field] ?? '';
    const write = (typed: string | number): void =>
      onChange(parts.with(at, { ...part, [field]: String(typed) }));
    const shared = {
      key: field,
      label: LABELS[field] ?? capitalised(field),
      fault: faults[`${list}.${at}.${field}`],
      onChange: write,
    };
    if (field === 'cost' || field === 'points')
      return <NumberField {...shared} max={99} value={Number(value) || 0} />;
    if (field === 'type' && list === 'rebates')
      return <SelectField {...shared} options={REBATES} value={value} />;
    if (field === 'effect')
      return <TextField {...shared} wide rows={2} maxLength={LONGEST_TEXT} value={value} />;
    return <TextField {...shared} value={value} />;
  }

  return (
    <div class="wide">
      {parts.map((part, at) => {
        const [first, second, ...others] = POWER_PARTS[list].map((field) => control(part, at, field));
        const hidesFault = POWER_PARTS[list].slice(2).some((field) => faults[`${list}.${at}.${field}`]);
        return (
          <fieldset key={at} class="part">
            <legend>
              {capitalised(noun)} {at + 1}
            </legend>
            <div class="fields">
              {first}
              {second}
            </div>
            <div class="part-foot">
              {others.length > 0 && (
                <details {...(hidesFault && { open: true })}>
                  <summary>Details</summary>
                  <div class="fields">{others}</div>
                </details>
              )}
              <button
                type="button"
                class="button"
                aria-label={`Remove ${noun} ${at + 1}`}
                onClick={() => onChange(parts.toSpliced(at, 1))}
              >
                Remove
              </button>
            </div>
          </fieldset>
        );
      })}
      {parts.length < (list === 'armour' ? 1 : MOST_PARTS) && (
        <button type="button" class="button" onClick={() => onChange([...parts, start])}>
          Add {noun}
        </button>
      )}
    </div>
  );
}
