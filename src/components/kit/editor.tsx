import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RosterFormat } from '../../client/storage/roster-format.ts';
import { RosterStore, type Joining } from '../../client/storage/store.ts';
import { Totals, type Total } from './results.tsx';
import { RosterActions, RosterChoice, useCharacter, type Chosen, type RosterTool } from './roster.tsx';
import { UndoBar } from './undo.tsx';

export type EditorOptions<Character> = Omit<RosterTool<Character>, 'store'> & {
  format: RosterFormat<Character>;
};

/** What each panel of a character's tool is given. */
export interface Editor<Character, Rules = unknown> extends Chosen<Character> {
  tool: RosterTool<Character>;
  ruleset: Rules;
  /** Sets some fields. Unless told otherwise, a run of steps with one label is undone together. */
  set: (label: string, patch: Partial<Character>, joining?: Joining) => void;
}

export function useCharacterEditor<Character, Rules>(
  optionsOf: (ruleset: Rules) => EditorOptions<Character>,
  ruleset: Rules,
): Editor<Character, Rules> {
  const tool = useMemo(() => {
    const { format, ...options } = optionsOf(ruleset);
    return { ...options, store: new RosterStore(format) };
  }, [ruleset]);
  const chosen = useCharacter(tool);
  return {
    ...chosen,
    tool,
    ruleset,
    set: (label, patch, joining = true) => chosen.change(label, (now) => ({ ...now, ...patch }), joining),
  };
}

interface Props<Character> {
  editor: Editor<Character>;
  totals?: Total[];
  /** The two columns. */
  children: [JSX.Element, JSX.Element];
}

export function EditorPage<Character>({
  editor,
  totals,
  children: [main, side],
}: Props<Character>): JSX.Element {
  return (
    <>
      <RosterChoice tool={editor.tool} chosen={editor} />
      {totals && <Totals pinned totals={totals} />}
      <div class="columns" key={editor.id}>
        <div>{main}</div>
        <div>
          {side}
          <RosterActions tool={editor.tool} chosen={editor} />
        </div>
      </div>
      <UndoBar store={editor.tool.store} />
    </>
  );
}
