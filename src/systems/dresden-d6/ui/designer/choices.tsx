/** Controls that choose among the rows of a chart, the components, or the entries of a list. */
import { Fragment, type ComponentProps, type JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useRecords } from '../../../../client/use-records.ts';
import type { EditorProps } from '../../../../components/editor/editor.ts';
import {
  bindFields,
  Chips,
  NumberField,
  SelectField,
  toggled,
  TextField,
  type FieldProps,
} from '../../../../components/kit/controls.tsx';
import { Icon } from '../../../../components/marks.tsx';
import { fieldAt } from '../../../../model/design-link.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import { recordAt, type EntryRecord } from '../../../../output/records.ts';
import { rowIn } from '../../../../rules/ruleset.ts';
import type { PricedRow, Ruleset } from '../../charts.ts';
import type { FocusItem } from '../../engine/items.ts';
import type { Spell } from '../../engine/spell.ts';
import { elementIcons } from '../../icons.ts';
import { focusFits } from '../../kinds/play-stats.ts';
import { COMPONENTS, focusLink } from '../../notation/component.ts';
import { priceTag, rowName, sizesOf, usualTerm, type Term } from '../../notation/term.ts';

export function rowOption(row: PricedRow): { id: string; label: string } {
  const tag = priceTag(row);
  return { id: row.id, label: tag ? `${row.label}: ${tag}` : row.label };
}

const PLURALS: Record<string, string> = { inch: 'inches', person: 'people' };

function chipOf(row: PricedRow): Record<'id' | 'label' | 'tag', string> {
  const label = row.id === 'piece-of-person' ? 'Hair or blood' : capitalised(rowName(row.id));
  return { id: row.id, label, tag: priceTag(row) };
}

type ElementProps = Omit<ComponentProps<typeof Chips<string>>, 'options'> & { ruleset: Ruleset };

export function ElementChips({ ruleset, ...chips }: ElementProps): JSX.Element {
  const options = Object.values(ruleset.charts.elements).map(({ id, label }) => ({
    id,
    label: [<Icon icon={elementIcons[id]} />, label],
  }));
  return <Chips short {...chips} options={options} />;
}

interface TermsProps extends FieldProps<Term[] | undefined> {
  rows: PricedRow[];
  /** The rows that get a button. Any others wait in a list headed `more`. */
  common?: string[];
  more?: string;
}

/** Rows of a chart, each with its size or head count. One that is switched off and on again keeps that. */
export function TermsField(props: TermsProps): JSX.Element {
  const { label, rows, value: terms = [], onChange, common, more = 'More' } = props;
  const earlier = useRef(new Map<string, Term>()).current;
  for (const term of terms) earlier.set(term.id, term);
  const chosen = terms.map(({ id }) => id);
  const hasButton = ({ id }: PricedRow): boolean => !common || common.includes(id) || chosen.includes(id);
  const others = rows.filter((row) => !hasButton(row));

  function toggle(id: string, on: boolean): void {
    const row = rows.find((each) => each.id === id);
    // A spell has one beam, so choosing another replaces it.
    const rivals = row?.['bonus-dice']
      ? rows.filter((each) => each['bonus-dice']).map((each) => each.id)
      : [id];
    const kept = terms.filter((term) => !rivals.includes(term.id));
    const before = earlier.get(id);
    onChange(on && row ? [...kept, before ? { ...before, doubted: undefined } : usualTerm(row)] : kept);
  }

  function sizeFields({ id, size, height }: Term, at: number): JSX.Element | null {
    const row = rows.find((each) => each.id === id);
    const sizes = row && sizesOf(row);
    if (!sizes || size === undefined) return null;
    const field = bindFields({ size, height }, (patch) =>
      onChange(terms.with(at, { id, size, height, ...patch })),
    );
    const name = capitalised(rowName(id));
    const { unit = 'point' } = row;
    const measure = height === undefined ? (PLURALS[unit] ?? `${unit}s`) : 'inches long';
    return (
      <Fragment key={id}>
        <NumberField {...field('size', `${name}: ${measure}`)} {...sizes} />
        {height !== undefined && <NumberField {...field('height', `${name}: inches high`)} {...sizes} />}
      </Fragment>
    );
  }

  return (
    <>
      <Chips label={label} chosen={chosen} onToggle={toggle} options={rows.filter(hasButton).map(chipOf)} />
      {terms.map(sizeFields)}
      {others.length > 0 && (
        <SelectField
          wide
          label={more}
          options={[{ id: '', label: 'Add one…' }, ...others.map(rowOption)]}
          value=""
          onChange={(id) => id && toggle(id, true)}
        />
      )}
    </>
  );
}

const COMMON_RITES = ['chanters', 'prayers', 'simple-altar', 'complex-altar', 'hours-of-casting'];

type Ritual = Pick<Spell, 'ritual' | 'symbolic-links'>;

interface RitualProps {
  /** The rows on offer. */
  rites: PricedRow[];
  links: PricedRow[];
  value: Ritual;
  onChange: (change: Ritual) => void;
}

/** Rites, those who help with them, and symbolic links: for a design, or for one cast. */
export function RitualFields({ rites, links, value, onChange }: RitualProps): JSX.Element {
  const field = bindFields(value, onChange);
  const chosen = value['symbolic-links'] ?? [];
  return (
    <>
      <TermsField {...field('ritual', 'Rites')} rows={rites} common={COMMON_RITES} more="Other rites" />
      <Chips
        label="Symbolic links"
        options={links.map(chipOf)}
        chosen={chosen}
        onToggle={(id, isOn) => onChange({ 'symbolic-links': toggled(chosen, id, isOn) })}
      />
    </>
  );
}

interface EntryProps extends FieldProps<string> {
  kind: string;
  /** By value, the labels of the choices that come before the entries. */
  others: Record<string, string>;
  labelOf: (record: EntryRecord) => string;
  /** What to say if the entries cannot be loaded. */
  failure?: string;
}

const linkTo = ({ id, system }: EntryRecord): string => id.slice(system.length + 1);

/** Chooses a link to an entry of the compendium. */
export function EntrySelect({ kind, others, labelOf, failure, value, ...field }: EntryProps): JSX.Element {
  const { records = [], failed } = useRecords(`dresden-d6/${kind}`);
  // A shared design may link to an entry that has since been renamed.
  const record = recordAt(`dresden-d6/${value}`, records);
  const link = record ? linkTo(record) : value;
  const options = [
    ...Object.entries(others).map(([id, label]) => ({ id, label })),
    ...records.map((each) => ({ id: linkTo(each), label: labelOf(each) })),
  ];
  if (!options.some(({ id }) => id === link)) options.push({ id: link, label: link });
  return <SelectField wide {...field} error={failed && failure} options={options} value={link} />;
}

export function ComponentChips({
  editor: { design, set, last, ruleset, schema },
}: EditorProps<Spell, Ruleset>): JSX.Element {
  const offered = COMPONENTS.filter((id) => fieldAt(schema, id));
  return (
    <Chips
      label="Components"
      short
      options={offered.map((id) => ({
        id,
        label: capitalised(id),
        tag: design.cantrip ? '' : priceTag(rowIn(ruleset.charts.components, id)),
      }))}
      chosen={offered.filter((id) => design[id]?.used)}
      onToggle={(id, used) =>
        set({ [id]: used ? (last((was) => was[id]?.used && was[id]) ?? { used }) : undefined })
      }
    />
  );
}

const QUESTIONS = {
  vocal: 'The words',
  gestures: 'The gesture',
  material: 'What is used up',
  focus: 'The focus',
};

function ownFocus({ focus }: Spell): Spell['focus'] {
  return focus?.used && !focusLink(focus) ? focus : undefined;
}

/** Says what each chosen component is. */
export function ComponentTexts({ editor }: EditorProps<Spell, Ruleset>): JSX.Element {
  const { design, typed, write } = editor;
  const item = focusLink(design.focus);
  const used = COMPONENTS.filter((id) => design[id]?.used);
  return (
    <>
      {used.includes('focus') && <FocusChoice editor={editor} />}
      {used
        .filter((id) => id !== 'focus' || !item)
        .map((id) => (
          // The "yes" keeps the component chosen while its text passes through "no" on the way to "nova".
          <TextField
            wide
            key={id}
            label={QUESTIONS[id]}
            value={typed(id).replace(/^yes(; |\??$)/i, '')}
            onChange={(text) => write(id, text ? `yes; ${text}` : 'yes')}
          />
        ))}
    </>
  );
}

function FocusChoice({ editor: { design, set, last } }: EditorProps<Spell, Ruleset>): JSX.Element {
  return (
    <EntrySelect
      label="Focus item"
      kind="focus-items"
      others={{ '': 'One of my own' }}
      labelOf={({ name, data }) => (focusFits(data as FocusItem, design) ? name : `${name} (does not fit)`)}
      value={focusLink(design.focus) ?? ''}
      onChange={(link) =>
        set({ focus: link ? { used: true, text: link } : (last(ownFocus) ?? { used: true }) })
      }
    />
  );
}
