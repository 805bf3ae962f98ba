import type { JSX } from 'preact';
import { href } from '../../../../client/site.ts';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { Sums, Diagnostics } from '../../../../components/editor/design-page.tsx';
import { useEditor, type EditorProps } from '../../../../components/editor/editor.ts';
import { DescribeFold, DesignField, DesignFields } from '../../../../components/editor/fields.tsx';
import { SharePanel } from '../../../../components/editor/share.tsx';
import { Notice, Totals, Panel } from '../../../../components/kit/results.tsx';
import { useSaved, RosterPage } from '../../../../components/kit/roster.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { effectiveOf } from '../../../../model/figure.ts';
import type { Ruleset } from '../../charts.ts';
import { HAND_SIZE, cardLabel } from '../../engine/cards.ts';
import { castingLink } from '../../engine/casting.ts';
import { categoryName, shoppingList, slotDemand } from '../../engine/components.ts';
import { handText } from '../../engine/hands.ts';
import { research } from '../../engine/research.ts';
import type { Spell } from '../../schemas.ts';
import { ComponentsPanel } from '../research/components-panel.tsx';
import { DrawPanel, KeepPanel } from '../research/card-panels.tsx';
import {
  blankNotes,
  notesFromEntry,
  isRecipe,
  overdrawn,
  researcher,
  notesSchema,
} from '../../play/notes.ts';
import { RollPanel } from '../research/roll-panel.tsx';
import '../spellchamy.css';

function ShoppingPanel({ editor }: EditorProps<Spell, Ruleset>): JSX.Element {
  const { ruleset, file } = editor;
  const { components } = editor.design;
  const list = shoppingList(components, ruleset);
  const hand = handText(
    components.map(({ card }) => card),
    ruleset,
  );
  return (
    <Panel id="shopping" title="5. What each casting takes">
      <Totals
        totals={[
          { label: 'Materials', id: 'dollars', value: list.dollars },
          { label: 'Time', id: 'minutes', value: list.minutes },
          { label: 'Preparations', id: 'rolls', value: list.rolls },
        ]}
      />
      <ul>
        {components.map((component, index) => (
          <li key={index}>
            <b>{cardLabel(component.card)}</b> {component.what?.trim() || categoryName(component.category)}:{' '}
            {slotDemand(component, ruleset)?.text ?? 'not cut yet'}
          </li>
        ))}
      </ul>
      <p class="small" id="hand">
        {hand}, {new Set(components.map(({ category }) => category)).size} categories.
      </p>
      <div id="findings">
        <Diagnostics editor={editor} fields={[]} except />
        {file && (
          <Notice tone="success">
            Legal. Take it to <RuleLink to="rules/research#approval">the Marshal</RuleLink>.
          </Notice>
        )}
      </div>
    </Panel>
  );
}

function MarshalPanel({ editor }: EditorProps<Spell, Ruleset>): JSX.Element {
  const { design, entry, file } = editor;
  const reliability = effectiveOf(entry?.checks ?? [], 'reliability') ?? 0;
  return (
    <Panel title="6. The finished spell">
      <p class="small">
        The Marshal sets these. Their chart is not in the book. <RulingLink id="S3" />
      </p>
      <div class="fields">
        <DesignField editor={editor} path="casting-tn" />
        <DesignField editor={editor} path="investment" wide={false} hint="Dice, such as 1d4." />
        <DesignFields editor={editor} paths={['duration', 'research-time', 'effect']} />
      </div>
      {file && (
        <div class="actions">
          <a class="button primary" href={href(castingLink(design, reliability), 'spellchamy')}>
            Cast it
          </a>
        </div>
      )}
    </Panel>
  );
}

function ResearchTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const saved = useSaved(ruleset, () => ({
    format: rosterFormat('spellchamy/research', 2, notesSchema(ruleset)),
    noun: 'spell',
    blank: blankNotes(ruleset),
    link: { parameter: 'spell', read: (entry) => notesFromEntry(entry, blankNotes(ruleset)) },
  }));
  const { character: notes } = saved;
  const result = research(notes.attempt, ruleset);
  const goesOn = !result || result.outcome === 'success';
  const isFound = goesOn && isRecipe(notes) && overdrawn(notes, ruleset).length === 0;
  const editor = useEditor(researcher, saved);
  return (
    <RosterPage saved={saved}>
      <>
        <RollPanel {...saved} />
        {goesOn && <DrawPanel {...saved} />}
        {goesOn && notes.drawn.length >= HAND_SIZE && <KeepPanel {...saved} />}
        {goesOn && notes.components.length > 0 && <ComponentsPanel saved={saved} editor={editor} />}
      </>
      <>
        {isFound && (
          <>
            <ShoppingPanel editor={editor} />
            <MarshalPanel editor={editor} />
            <DescribeFold editor={editor} paths={['ritual']} />
            <Sums editor={{ ...editor, diagnostics: [] }} />
            <SharePanel editor={editor} />
          </>
        )}
      </>
    </RosterPage>
  );
}

export default asTool(ResearchTool);
