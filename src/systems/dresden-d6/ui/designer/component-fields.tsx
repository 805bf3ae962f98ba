import type { JSX } from 'preact';
import { useRecords } from '../../../../client/use-records.ts';
import type { Editor } from '../../../../components/editor/editor.ts';
import { Chips, SelectField, TextField } from '../../../../components/kit/controls.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { rowIn } from '../../../../rules/ruleset.ts';
import type { Ruleset } from '../../charts.ts';
import type { FocusItem } from '../../engine/focus-item.ts';
import type { Spell } from '../../engine/spell.ts';
import { focusFits } from '../../kinds/play-stats.ts';
import { focusLink, type ComponentId } from '../../notation/component.ts';
import { priceTag } from '../../notation/term.ts';
import { linkOf, presentLink } from './entry-fields.tsx';

interface Props {
  editor: Editor<Spell, Ruleset>;
  offered: readonly ComponentId[];
}

export function ComponentChips({ editor: { design, set, last, ruleset }, offered }: Props): JSX.Element {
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
export function ComponentTexts({ editor, offered }: Props): JSX.Element {
  const { design, typed, write } = editor;
  const item = focusLink(design.focus);
  const used = offered.filter((id) => design[id]?.used);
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

function FocusChoice({ editor: { design, set, last } }: Pick<Props, 'editor'>): JSX.Element {
  const { records = [] } = useRecords('dresden-d6/focus-items');
  const options = [
    { id: '', label: 'One of my own' },
    ...records.map((record) => ({
      id: linkOf(record),
      label: focusFits(record.data as FocusItem, design) ? record.name : `${record.name} (does not fit)`,
    })),
  ];
  const value = presentLink(focusLink(design.focus) ?? '', records);
  if (!options.some(({ id }) => id === value)) options.push({ id: value, label: value });
  const choose = (link: string): void =>
    set({ focus: link ? { used: true, text: link } : (last(ownFocus) ?? { used: true }) });
  return <SelectField wide label="Focus item" options={options} value={value} onChange={choose} />;
}
