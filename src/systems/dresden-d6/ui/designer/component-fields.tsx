import type { JSX } from 'preact';
import type { Editor } from '../../../../components/editor/editor.ts';
import { Chips, TextField } from '../../../../components/kit/controls.tsx';
import { fieldAt } from '../../../../model/design-link.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import { rowIn } from '../../../../rules/ruleset.ts';
import type { Ruleset } from '../../charts.ts';
import type { FocusItem } from '../../engine/items.ts';
import type { Spell } from '../../engine/spell.ts';
import { focusFits } from '../../kinds/play-stats.ts';
import { COMPONENTS, focusLink } from '../../notation/component.ts';
import { priceTag } from '../../notation/term.ts';
import { EntrySelect } from './choices.tsx';

interface Props {
  editor: Editor<Spell, Ruleset>;
}

export function ComponentChips({ editor: { design, set, last, ruleset, schema } }: Props): JSX.Element {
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
export function ComponentTexts({ editor }: Props): JSX.Element {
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

function FocusChoice({ editor: { design, set, last } }: Props): JSX.Element {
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
