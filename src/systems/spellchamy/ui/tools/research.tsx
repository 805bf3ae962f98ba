import '../../../../model/jitless.ts';
import type { JSX } from 'preact';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { Contribute, ProseFold } from '../../../../components/kit/contribute.tsx';
import { useCharacterEditor, EditorPage, type EditorOptions } from '../../../../components/kit/editor.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import type { Ruleset } from '../../charts.ts';
import { HAND_SIZE } from '../../engine/hands.ts';
import { reliabilityOf, research } from '../../engine/research.ts';
import { ComponentsPanel } from '../research/components-panel.tsx';
import { DrawPanel } from '../research/draw-panel.tsx';
import { KeepPanel } from '../research/keep-panel.tsx';
import {
  blankNotes,
  notesFromEntry,
  recipeOf,
  type Notes,
  notesEntry,
  notesSchema,
} from '../../play/notes.ts';
import { RollPanel } from '../research/roll-panel.tsx';
import { MarshalPanel, ShoppingPanel } from '../research/spell-panel.tsx';

function optionsOf(ruleset: Ruleset): EditorOptions<Notes> {
  const blank = blankNotes(ruleset);
  return {
    format: rosterFormat('spellchamy/research', 2, notesSchema(ruleset)),
    noun: 'spell',
    blank,
    link: { parameter: 'spell', read: (entry) => notesFromEntry(entry, blank) },
  };
}

function ResearchTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const editor = useCharacterEditor(optionsOf, ruleset);
  const { character: notes } = editor;
  const result = research(notes.attempt, ruleset);
  const success = result?.outcome === 'success' ? result : undefined;
  const goesOn = !result || Boolean(success);
  const recipe = goesOn ? recipeOf(notes) : null;
  const entry = notesEntry(notes, { ruleset });
  return (
    <EditorPage editor={editor}>
      <>
        <RollPanel {...editor} result={result} />
        {goesOn && <DrawPanel {...editor} />}
        {goesOn && notes.drawn.length >= HAND_SIZE && <KeepPanel {...editor} />}
        {goesOn && notes.components.length > 0 && <ComponentsPanel {...editor} />}
      </>
      <>
        {recipe && (
          <>
            <ShoppingPanel recipe={recipe} entry={entry} ruleset={ruleset} />
            <MarshalPanel
              {...editor}
              entry={entry}
              reliability={reliabilityOf(success?.raises ?? 0, ruleset).total}
            />
            <ProseFold keys={['summary', 'ritual']} values={notes} onChange={editor.set} />
            <Contribute entry={entry} />
          </>
        )}
      </>
    </EditorPage>
  );
}

export default asTool(ResearchTool);
