/** The control for each field of a design. The shared editor draws any field that is not named here. */
import type { ComponentProps, FunctionComponent, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { DesignField } from '../../../../components/editor/fields.tsx';
import { bindFields, NumberField, TextField, type FieldProps } from '../../../../components/kit/controls.tsx';
import { effectiveOf } from '../../../../model/figure.ts';
import { divinationRows, shapeRows } from '../../notation/term.ts';
import type { StoredSpell } from '../../schemas/fields.ts';
import { ElementChips, EntrySelect, RitualFields, TermsField } from './choices.tsx';
import { DiceField, DurationField, RangeField, type Props } from './effect-fields.tsx';

function ElementsField({ editor: { design, set, ruleset } }: Props): JSX.Element {
  const uses = design.elements ?? [];
  const known = uses.flatMap(({ anyOf }) => anyOf);

  function toggle(id: string, chosen: boolean): void {
    const others = uses.map((use) => ({ ...use, anyOf: use.anyOf.filter((each) => each !== id) }));
    set({ elements: [...others, { anyOf: chosen ? [id] : [] }].filter(({ anyOf }) => anyOf.length > 0) });
  }

  return <ElementChips label="Elements" ruleset={ruleset} chosen={known} onToggle={toggle} />;
}

function ModifierField({ editor }: Props): JSX.Element {
  const value = editor.design['gm-modifier']?.value ?? 0;
  const reason = editor.typed('gm-modifier').replace(/^\s*[-+−–]? ?\d+[,;:]? ?/, '');
  const field = bindFields({ value, reason }, (change) => {
    const next = { value, reason, ...change };
    editor.write('gm-modifier', next.value || next.reason ? `${next.value} ${next.reason}` : '');
  });
  return (
    <>
      <NumberField {...field('value', 'Modifier')} hint="For what no chart prices" min={-999} />
      <TextField {...field('reason', 'Reason')} />
    </>
  );
}

type StoredProps = FieldProps<StoredSpell | undefined> & { none: string };

function StoredSpellField({ label, none, value, onChange }: StoredProps): JSX.Element {
  const lastNumber = useRef(10);
  if (typeof value === 'number') lastNumber.current = value;
  return (
    <>
      <EntrySelect
        label={label}
        kind="spells"
        others={{ '': none, other: 'A spell not listed here' }}
        labelOf={({ name, checks }) => `${name} (${effectiveOf(checks, 'difficulty') ?? '?'})`}
        failure="The list of spells could not be loaded. You can still give a difficulty."
        value={typeof value === 'number' ? 'other' : (value ?? '')}
        onChange={(id) => onChange(id === 'other' ? lastNumber.current : id || undefined)}
      />
      {typeof value === 'number' && (
        <NumberField label="Its difficulty" min={1} max={9999} value={value} onChange={onChange} />
      )}
    </>
  );
}

function LandminesField({ editor: { design, set } }: Props): JSX.Element[] {
  const { landmines = [] } = design;
  return [...landmines, undefined].map((landmine, at) => (
    <StoredSpellField
      key={at}
      label={at === 0 ? 'Landmine' : `Landmine ${at + 1}`}
      none="None"
      value={landmine}
      onChange={(spell) => set({ landmines: landmines.toSpliced(at, 1, ...(spell ? [spell] : [])) })}
    />
  ));
}

const CONTROLS: Record<string, FunctionComponent<Props>> = {
  dice: DiceField,
  bonus: DiceField,
  elements: ElementsField,
  range: RangeField,
  duration: DurationField,
  landmines: LandminesField,
  'gm-modifier': ModifierField,
  spell: ({ editor: { design, set } }) => (
    <StoredSpellField {...bindFields(design, set)('spell', 'It holds')} none="An effect of its own" />
  ),
  shape: ({ editor: { design, set, ruleset } }) => (
    <TermsField {...bindFields(design, set)('shape', 'Shape')} rows={shapeRows(ruleset)} />
  ),
  shield: ({ editor: { design, set, ruleset } }) => (
    <TermsField
      {...bindFields(design, set)('shield', 'Shield')}
      rows={Object.values(ruleset.charts.shields)}
    />
  ),
  divination: ({ editor: { design, set, ruleset } }) => (
    <TermsField
      {...bindFields(design, set)('divination', 'In place of effect dice')}
      rows={divinationRows(ruleset)}
      common={['scrying', 'past', 'future', 'surface-thoughts']}
      more="Other divinations"
    />
  ),
  ritual({ editor: { design, set, ruleset } }) {
    const { rituals, 'symbolic-links': links } = ruleset.charts;
    return (
      <RitualFields
        rites={Object.values(rituals)}
        links={Object.values(links)}
        value={design}
        onChange={set}
      />
    );
  },
  skill: (props) => <DesignField {...props} usual={props.editor.design.skill?.id} />,
  wardflame: (props) => (
    <DesignField {...props} hint={`+${props.editor.ruleset.charts.wards.wardflame.each} per die`} />
  ),
  'landmine-aim': ({ editor: { design, set } }) => (
    <NumberField
      label="Extra dice of aim"
      value={design['landmine-aim']?.dice ?? 0}
      onChange={(dice) => set({ 'landmine-aim': dice > 0 ? { dice, pips: 0 } : undefined })}
    />
  ),
};

/** What the shared editor's controls need to know besides the schema. */
const SETTINGS: Record<string, Partial<ComponentProps<typeof DesignField>>> = {
  cantrip: { hint: 'no effect dice, no Mojo' },
  relationship: { placeholder: 'Does not matter' },
  'warning-links': { usual: 0 },
  conditions: { usual: 0 },
  veil: { placeholder: 'No veil' },
  enchantment: { placeholder: 'Not a deception' },
  quantity: { usual: 1 },
  believability: { usual: 0 },
  'bonus-to': { usual: 'effect', hint: 'Usually the effect.', ruling: 'E11' },
  access: { usual: 'casters', wide: true },
  form: { placeholder: 'Not said', wide: true },
  powers: { start: { cost: '1' } },
  rebates: { start: { type: 'catch', points: '1' } },
  upgrades: { start: { cost: '1' } },
  weapons: { start: { type: 'Sword', damage: 'STR+2D' } },
  armour: { start: { type: 'Mail', protection: 'STR+2D' } },
};

export function Control(props: Props): JSX.Element {
  const Own = CONTROLS[props.path];
  return Own ? <Own {...props} /> : <DesignField {...props} {...SETTINGS[props.path]} />;
}
