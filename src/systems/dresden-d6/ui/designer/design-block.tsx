import type { JSX } from 'preact';
import { COMMON_SOURCES } from '../../../../compiler/sources.ts';
import { Sections, StatBlock } from '../../../../components/entry/stat-block.tsx';
import { Prose } from '../../../../components/prose.tsx';
import type { Entry } from '../../../../model/compendium.ts';
import { recordOf } from '../../../../output/records.ts';
import { elementIcons } from '../../icons.ts';

/** The design as its own page would show it. */
export function DesignBlock({ entry }: { entry: Entry }): JSX.Element {
  const { name, system, view } = entry;
  return (
    <section class="stat-block" aria-labelledby="design-name">
      <h2 id="design-name">{name}</h2>
      {view.lead && <Prose text={view.lead} system={system} />}
      <StatBlock record={recordOf(entry, { sources: COMMON_SOURCES }, '')} icons={elementIcons} />
      <Sections sections={view.sections} system={system} />
    </section>
  );
}
