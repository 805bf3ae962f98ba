import type { JSX } from 'preact';
import { SelectField, type FieldProps } from '../../../components/kit/controls.tsx';
import type { Ruleset } from '../charts.ts';
import type { Form } from '../engine/enchantment.ts';

type Props = Omit<FieldProps<string | undefined>, 'label'> & { form: Form; ruleset: Ruleset };

export function AnchorField({ form, value, ruleset, onChange }: Props): JSX.Element {
  const materials = Object.values(ruleset.charts.anchors).map((row) => ({
    id: row.id,
    label: row.aliases ? `${row.label} (${row.aliases.slice(0, 2).join(', ')}…)` : row.label,
  }));
  return (
    <SelectField
      wide
      label={form === 'blood-rune' ? 'Rune written in' : 'Anchor made of'}
      options={[{ id: '', label: 'Choose…' }, ...materials]}
      value={materials.find(({ id }) => id === value)?.id ?? ''}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}
