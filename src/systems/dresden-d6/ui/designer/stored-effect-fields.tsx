import type { ComponentChildren, JSX } from 'preact';
import type { StoredEffect } from '../../engine/stored-effect.ts';
import type { Editor } from './editor.ts';
import { DiceField, DurationField, RangeField, ShapeField, ShieldField } from './effect-fields.tsx';
import { StoredSpellField } from './entry-fields.tsx';

const NO_EFFECT = {
  dice: undefined,
  shape: undefined,
  shield: undefined,
  range: undefined,
  duration: undefined,
};
const NO_COMPONENTS = { vocal: undefined, gestures: undefined, material: undefined };

interface Props {
  editor: Editor<StoredEffect>;
  /** A potion's components, which a known spell also settles. */
  components?: ComponentChildren;
}

/** A known spell, or else an effect of the item's own. */
export function StoredEffectFields({ editor, components }: Props): JSX.Element {
  const { spell } = editor.design;
  const settled = { ...NO_EFFECT, ...(components !== undefined && NO_COMPONENTS) };
  return (
    <>
      <StoredSpellField
        label="It holds"
        none="An effect of its own"
        value={spell}
        onChange={(next) =>
          editor.set({ ...settled, spell: next, ...(next === undefined && { dice: { dice: 1, pips: 0 } }) })
        }
      />
      {spell === undefined && (
        <>
          <DiceField editor={editor} />
          {components}
          <ShapeField editor={editor} />
          <ShieldField editor={editor} />
          <RangeField editor={editor} />
          <DurationField editor={editor} />
        </>
      )}
    </>
  );
}
