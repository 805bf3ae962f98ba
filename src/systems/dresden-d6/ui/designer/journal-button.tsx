import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { linkWith } from '../../../../model/links.ts';
import { slugify } from '../../../../model/text/fold.ts';
import { freeName } from '../../play/pins.ts';
import type { PlayStats } from '../../play/journal.ts';
import { currentJournal, saveDesign, type Report } from '../journal/store.ts';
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
  const link = linkWith(`tools/${tool}`, query);

  function save(): void {
    const { name } = editor.design;
    // Only a name that the player chose says that this design is meant to replace its namesake.
    const isChosen = slugify(editor.typed('name')) !== '' && !name.endsWith('(variant)');
    const kept = isChosen ? name : freeName(currentJournal(), name, link);
    setSaved({ ...saveDesign(kept, link, play, editor.ruleset), link });
  }

  return (
    <>
      <div class="actions">
        <Button primary onClick={save}>
          Save to the journal
        </Button>
      </div>
      {saved?.link === link && (
        <Notice tone={saved.tone}>
          {saved.text} <RuleLink to="tools/journal">Open the journal</RuleLink>
        </Notice>
      )}
    </>
  );
}
