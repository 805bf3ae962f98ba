import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { numberIn, rowOf, rowsOf, textIn } from '../../../../core/table.ts';
import { SelectField } from '../../../../ui/kit/controls.tsx';
import { hex } from '../../journal/casting.ts';
import { Button } from './button.tsx';
import { useWizard } from './desk.ts';
import { Outcome } from './outcome.tsx';

export function HexPanel(): JSX.Element {
  const { tables, act } = useWizard();
  const options = rowsOf(tables, 'hexing').map((row) => ({
    id: row.id,
    label: `${textIn(row)}: ${numberIn(row, 'mojo')} Mojo`,
  }));
  const [technology, setTechnology] = useState(options[0]?.id ?? '');
  const examples = textIn(rowOf(tables, 'hexing', technology), 'examples');
  return (
    <section class="panel" aria-label="Hex technology">
      <h2>Hex technology</h2>
      <SelectField
        label="Technology"
        value={technology}
        onChange={setTechnology}
        options={options}
        hint={examples}
      />
      <div class="actions fill">
        <Button onClick={() => act('hex', 'Hex', (now) => hex(now, technology, tables))}>Hex</Button>
      </div>
      <Outcome topic="hex" />
    </section>
  );
}
