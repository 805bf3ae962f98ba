import type { ComponentChildren, JSX } from 'preact';
import type { StoredEffect } from '../../engine/stored-effect.ts';
import type { StoredSpell } from '../../notation/stored-spell.ts';
import type { Editor } from './editor.ts';
import { DiceField, DurationField, RangeField, ShapeField, ShieldField } from './effect-fields.tsx';
import { StoredSpellField } from './entry-fields.tsx';

const EFFECT = ['dice', 'shape', 'shield', 'range', 'duration'];
const COMPONENTS = ['vocal', 'gestures', 'material'];

interface Props {
  editor: Editor<StoredEffect>;
  /** A potion's components, which a known spell also settles. */
  components?: ComponentChildren;
}

/** A known spell, or else an effect of the item's own. */
export function StoredEffectFields({ editor, components }: Props): JSX.Element {
  const { spell } = editor.design;
  const settled = components === undefined ? EFFECT : [...EFFECT, ...COMPONENTS];

  function hold(next: StoredSpell | undefined): void {
    const own: Record<string, unknown> = {
      ...(editor.last((was) => was.spell === undefined && was) ?? { dice: { dice: 1, pips: 0 } }),
    };
    const fields = settled.map((key) => [key, next === undefined ? own[key] : undefined] as const);
    editor.set({ ...Object.fromEntries(fields), spell: next });
  }

  return (
    <>
      <StoredSpellField
        label="It holds"
        none="An effect of its own"
        value={spell}
        lastNumber={editor.last((was) => typeof was.spell === 'number' && was.spell)}
        onChange={hold}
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
