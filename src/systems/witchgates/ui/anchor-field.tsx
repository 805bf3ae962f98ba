import type { JSX } from 'preact';
import { rowsOf, textIn, type Tables } from '../../../core/table.ts';
import { SelectField } from '../../../ui/kit/controls.tsx';
import type { Form } from '../engine/enchantment.ts';

interface Props {
  form: Form;
  material: string | undefined;
  tables: Tables;
  onChange: (material: string | undefined) => void;
}

export function AnchorField({ form, material, tables, onChange }: Props): JSX.Element {
  const materials = rowsOf(tables, 'anchors').map((row) => ({
    id: row.id,
    label: row.aliases ? `${textIn(row)} (${row.aliases.slice(0, 2).join(', ')}…)` : textIn(row),
  }));
  return (
    <SelectField
      wide
      label={form === 'blood-rune' ? 'Rune written in' : 'Anchor made of'}
      options={[{ id: '', label: 'Choose…' }, ...materials]}
      value={material ?? ''}
      onChange={(id) => onChange(id || undefined)}
    />
  );
}
