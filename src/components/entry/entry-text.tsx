/** An entry's words, in two parts: its buttons stand between them. A page and a card both draw these. */
import type { JSX } from 'preact';
import type { View } from '../../model/view.ts';
import type { EntryRecord } from '../../output/records.ts';
import type { Icons } from '../marks.tsx';
import { Prose } from '../prose.tsx';
import { Sections, StatBlock } from './stat-block.tsx';

interface Props {
  record: EntryRecord;
  summary: string | undefined;
}

/** A first section of plain text is what the entry does, and belongs with its figures. */
function sectionsInBlock({ sections }: View): number {
  return sections[0]?.items?.length ? 0 : 1;
}

/** Where the effect is spelt out, the description is colour, and waits until the figures have been read. */
function openingOf({ sections, lead }: View, summary: string | undefined): string | undefined {
  return (sections[0]?.heading === 'Effect' && summary) || lead;
}

export function EntryOpening({ record, summary, icons }: Props & { icons?: Icons }): JSX.Element {
  const { view, system } = record;
  const opening = openingOf(view, summary);
  return (
    <>
      {opening && (
        <div class="lead">
          <Prose text={opening} system={system} />
        </div>
      )}
      <div class="stat-block">
        <StatBlock record={record} icons={icons} />
        <Sections sections={view.sections.slice(0, sectionsInBlock(view))} system={system} />
      </div>
    </>
  );
}

export function EntryText({ record: { view, system }, summary }: Props): JSX.Element {
  return (
    <>
      {view.lead && view.lead !== openingOf(view, summary) && (
        <div class="flavour">
          <Prose text={view.lead} system={system} />
        </div>
      )}
      <Sections sections={view.sections.slice(sectionsInBlock(view))} system={system} />
    </>
  );
}
