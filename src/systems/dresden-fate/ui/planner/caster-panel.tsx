import type { JSX } from 'preact';
import { NumberField, TextField, Tick } from '../../../../components/kit/controls.tsx';
import { RulingLink } from '../../../../components/links.tsx';
import { MOST, POWERS } from '../../engine/build.ts';
import { Breaches, type PanelProps } from './panel-parts.tsx';
import type { Plan } from './plan.ts';

export function CasterPanel({ plan, change, breaches }: PanelProps): JSX.Element {
  const set = (label: string, changes: Partial<Plan>, join?: boolean): void =>
    change(label, (now) => ({ ...now, ...changes }), join);
  return (
    <section class="panel" aria-label="The caster">
      <div class="fields">
        <TextField wide label="Name" value={plan.name} onChange={(name) => set('Name', { name }, true)} />
        <NumberField
          label="Refinements"
          max={MOST}
          value={plan.refinements}
          onChange={(refinements) => set('Refinements', { refinements })}
        />
        <NumberField label="Lore" max={MOST} value={plan.lore} onChange={(lore) => set('Lore', { lore })} />
      </div>
      <div class="fields powers">
        {POWERS.map(({ id, label }) => (
          <Tick
            key={id}
            label={label}
            value={plan.powers.includes(id)}
            onChange={(has) =>
              set(label, { powers: has ? [...plan.powers, id] : plan.powers.filter((power) => power !== id) })
            }
          />
        ))}
      </div>
      {plan.powers.includes('sponsored-magic') && (
        <NumberField
          label="The GM’s discount on Sponsored magic"
          hint={
            <>
              Not in the source: <RulingLink id="F9" />
            </>
          }
          max={MOST}
          value={plan['sponsor-discount']}
          onChange={(discount) => set('Discount', { 'sponsor-discount': discount })}
        />
      )}
      <Breaches breaches={breaches.filter(({ path }) => path[0] === 'powers')} />
    </section>
  );
}
