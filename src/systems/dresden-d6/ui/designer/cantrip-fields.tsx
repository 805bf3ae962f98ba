import type { JSX } from 'preact';
import { NumberField, Tick } from '../../../../components/kit/controls.tsx';
import { BOUGHT } from '../../engine/cantrip.ts';
import type { Spell } from '../../engine/spell.ts';
import type { Editor } from './editor.ts';

/** The fields that the form puts away while the spell is a cantrip. */
const PUT_AWAY = [...BOUGHT, 'ritual', 'symbolic-links', 'relationship'] as const;

export function CantripFields({
  editor: { design, set, last, ruleset },
}: {
  editor: Editor<Spell>;
}): JSX.Element {
  const { least, most } = ruleset.charts['spell-base'].cantrip;

  function toggle(isCantrip: boolean): void {
    const spell: Spell = isCantrip
      ? {}
      : (last((was) => !was.cantrip && was) ?? { dice: { dice: 1, pips: 0 } });
    set({
      ...Object.fromEntries(PUT_AWAY.map((key) => [key, spell[key]])),
      cantrip: isCantrip || undefined,
      difficulty: isCantrip ? (last((was) => was.difficulty) ?? least) : undefined,
    });
  }

  return (
    <>
      <Tick
        wide
        label="Cantrip"
        hint="no effect dice, no Mojo"
        value={design.cantrip ?? false}
        onChange={toggle}
      />
      {design.cantrip && (
        <NumberField
          wide
          label="Agreed difficulty"
          hint={`${least} to ${most}. Nothing below changes it.`}
          min={least}
          max={most}
          value={design.difficulty ?? least}
          onChange={(difficulty) => set({ difficulty })}
        />
      )}
    </>
  );
}
