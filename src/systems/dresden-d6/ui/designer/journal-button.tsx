import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Notice } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import type { PlayStats } from '../../play/journal.ts';
import { saveDesign, type Report } from '../journal/store.ts';
import type { Editor } from './editor.ts';

interface Props {
  editor: Editor<{ name: string }>;
  tool: string;
  play: PlayStats;
}

/** The parts of a designer's address that say who is casting or drinking, and not what the design is. */
const CIRCUMSTANCES = ['my-dice', 'my-mojo', 'chance', 'wild', 'helpers', 'using', 'shared-by', 'listed'];

export function JournalButton({ editor, tool, play }: Props): JSX.Element {
  const [saved, setSaved] = useState<Report & { link: string }>();
  const query = new URLSearchParams(editor.query);
  for (const key of CIRCUMSTANCES) query.delete(key);
  const link = `tools/${tool}?${query}`;
  return (
    <>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={() => setSaved({ ...saveDesign(editor.design.name, link, play, editor.ruleset), link })}
        >
          Save to the journal
        </button>
      </div>
      {saved?.link === link && (
        <Notice tone={saved.tone}>
          {saved.text} <RuleLink to="tools/journal">Open the journal</RuleLink>
        </Notice>
      )}
    </>
  );
}
