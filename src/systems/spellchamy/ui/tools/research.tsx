import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { RosterStore } from '../../../../client/storage/store.ts';
import {
  RosterActions,
  RosterChoice,
  useCharacter,
  type RosterTool,
} from '../../../../components/kit/roster.tsx';
import { UndoBar } from '../../../../components/kit/undo.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import type { Ruleset } from '../../charts.ts';
import { HAND_SIZE } from '../../engine/hands.ts';
import { recipeFindings } from '../../engine/recipe.ts';
import { cardsToDraw, reliabilityOf, research } from '../../engine/research.ts';
import { ComponentsPanel } from '../research/components-panel.tsx';
import { DrawPanel } from '../research/draw-panel.tsx';
import { KeepPanel } from '../research/keep-panel.tsx';
import { blankNotes, notesFormat, notesFromEntry, recipeOf, type Notes } from '../research/notes.ts';
import { RollPanel } from '../research/roll-panel.tsx';
import { MarshalPanel, ShoppingPanel } from '../research/spell-panel.tsx';

function toolOf(ruleset: Ruleset): RosterTool<Notes> {
  const blank = blankNotes(ruleset);
  return {
    store: new RosterStore(notesFormat(ruleset)),
    noun: 'spell',
    blank,
    link: { parameter: 'spell', read: (entry) => notesFromEntry(entry, blank) },
  };
}

function ResearchTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const tool = useMemo(() => toolOf(ruleset), [ruleset]);
  const chosen = useCharacter(tool);
  const { character: notes, change } = chosen;
  const desk = { notes, ruleset, change };
  const result = research(notes.attempt, ruleset);
  const success = result?.outcome === 'success' ? result : undefined;
  const goesOn = !result || Boolean(success);
  const recipe = goesOn ? recipeOf(notes) : null;
  return (
    <>
      <RosterChoice tool={tool} chosen={chosen} />
      <div class="columns" key={chosen.id}>
        <div>
          <RollPanel {...desk} result={result} />
          {goesOn && (
            <DrawPanel
              {...desk}
              due={success?.cards.total}
              base={cardsToDraw(0, notes.attempt.bonusCards, ruleset).total}
            />
          )}
          {goesOn && notes.drawn.length >= HAND_SIZE && <KeepPanel {...desk} />}
          {goesOn && notes.components.length > 0 && <ComponentsPanel {...desk} />}
        </div>
        <div>
          {recipe && <ShoppingPanel recipe={recipe} ruleset={ruleset} />}
          {recipe && recipeFindings(recipe, ruleset).length === 0 && (
            <MarshalPanel {...desk} reliability={reliabilityOf(success?.raises ?? 0, ruleset).total} />
          )}
          <RosterActions tool={tool} chosen={chosen} />
        </div>
      </div>
      <UndoBar store={tool.store} />
    </>
  );
}

export default asTool(ResearchTool);
