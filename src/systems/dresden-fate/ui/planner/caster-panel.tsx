import type { JSX } from 'preact';
import { NumberField, TextField, Tick } from '../../../../components/kit/controls.tsx';
import { Problems } from '../../../../components/kit/problems.tsx';
import { NotInSource } from '../../../../components/links.tsx';
import { MOST, POWERS } from '../../engine/build.ts';
import type { PanelProps } from './panel-props.ts';

export function CasterPanel({ character: plan, set, problems }: PanelProps): JSX.Element {
  return (
    <section class="panel" aria-label="The caster">
      <div class="fields">
        <TextField wide label="Name" value={plan.name} onChange={(name) => set('Name', { name })} />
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
              set(
                label,
                { powers: has ? [...plan.powers, id] : plan.powers.filter((power) => power !== id) },
                false,
              )
            }
          />
        ))}
      </div>
      {plan.powers.includes('sponsored-magic') && (
        <NumberField
          label="The GM’s discount on Sponsored magic"
          hint={<NotInSource ruling="F9" />}
          max={MOST}
          value={plan['sponsor-discount']}
          onChange={(discount) => set('Discount', { 'sponsor-discount': discount })}
        />
      )}
      <Problems problems={problems.filter(({ path }) => path[0] === 'powers')} />
    </section>
  );
}
