import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { rowOf, rowsOf, textIn } from '../../../../core/table.ts';
import { NumberField, SelectField } from '../../../../ui/kit/controls.tsx';
import { drawMethods, drawMojo, rollCreature, type Draw } from '../../journal/recovery.ts';
import { Button } from './button.tsx';
import { useWizard } from './desk.ts';
import { Outcome } from './outcome.tsx';

const HUMAN = { id: 'human', label: 'Ordinary human', mojo: '2D6' };

export function DrawPanel(): JSX.Element {
  const { tables, act } = useWizard();
  const [draw, setDraw] = useState<Draw>({ method: 'willing', theirs: 7, sources: 1, gmPercent: 0 });
  const [creature, setCreature] = useState(HUMAN.id);
  const set =
    (key: keyof Draw) =>
    (value: string | number): void =>
      setDraw({ ...draw, [key]: value });

  const methods = drawMethods(tables).map((row) => ({ id: row.id, label: textIn(row) }));
  const method = rowOf(tables, 'drawing-mojo', draw.method);
  const creatures = [
    HUMAN,
    ...rowsOf(tables, 'creature-mojo').map((row) => ({
      id: row.id,
      label: textIn(row),
      mojo: textIn(row, 'mojo'),
    })),
  ];
  const { mojo } = creatures.find(({ id }) => id === creature) ?? HUMAN;

  return (
    <section class="panel" aria-label="Draw from the living">
      <h2>Draw from the living</h2>
      <div class="fields">
        <SelectField
          label="From"
          value={draw.method}
          onChange={set('method')}
          options={methods}
          hint={`Roll needed: ${textIn(method, 'roll')}.`}
          wide
        />
        <SelectField label="Creature" value={creature} onChange={setCreature} options={creatures} />
        <Button onClick={() => set('theirs')(rollCreature(mojo, Math.random))}>Roll its {mojo}</Button>
        <NumberField label="Their Mojo" value={draw.theirs} onChange={set('theirs')} />
        <NumberField label="How many" value={draw.sources} min={1} onChange={set('sources')} />
        {method.percent === undefined && (
          <NumberField
            label="The GM’s share, in %"
            hint="The book gives none"
            value={draw.gmPercent}
            max={100}
            onChange={set('gmPercent')}
          />
        )}
      </div>
      <div class="actions fill">
        <Button onClick={() => act('draw', 'Draw Mojo', (now) => drawMojo(now, draw, tables))}>
          Draw Mojo
        </Button>
      </div>
      <Outcome topic="draw" />
    </section>
  );
}
