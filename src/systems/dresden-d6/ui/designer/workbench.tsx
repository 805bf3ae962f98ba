/** The page that every designer has: totals in sight, the form, the working and the file. */
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { EntryFile } from '../../../../components/kit/entry-file.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import type { Problem } from '../../../../model/diagnostic.ts';
import { linksIn } from '../../../../model/text/prose.ts';
import type { Ruleset } from '../../charts.ts';
import type { Play } from '../../play/journal.ts';
import { JournalButton } from './journal-button.tsx';

const DESIGNERS = [
  { kind: 'spells', tool: 'designer', label: 'Spell' },
  { kind: 'focus-items', tool: 'focus-item-designer', label: 'Focus item' },
  { kind: 'enchanted-items', tool: 'enchanted-item-designer', label: 'Enchanted item' },
  { kind: 'potions', tool: 'potion-designer', label: 'Potion' },
  { kind: 'items-of-power', tool: 'item-of-power-designer', label: 'Item of Power' },
];

interface Props {
  kind: string;
  ruleset: Ruleset;
  name: string;
  totals: ComponentProps<typeof Totals>['totals'];
  problems: Problem[];
  yaml: string | undefined;
  /** The form. */
  children: ComponentChildren;
  working: ComponentChildren;
  /** Panels between the working and the file. */
  extras?: ComponentChildren;
  /** What the journal keeps of the design. */
  play: Play | undefined;
}

export function Workbench({
  kind,
  ruleset,
  name,
  totals,
  problems,
  yaml,
  children,
  working,
  extras,
  play,
}: Props): JSX.Element {
  // The form offers a cheaper duration beside the field itself.
  const shown = problems.filter(({ code }) => code !== 'cheaper-duration');
  const tool = DESIGNERS.find((each) => each.kind === kind)?.tool;
  return (
    <div class="workbench">
      <Totals pinned totals={totals} />
      <div class="columns">
        <div>{children}</div>
        <div>
          <section class="panel" id="working" aria-labelledby="working-title">
            <h2 id="working-title">Working</h2>
            {shown.map(({ code, severity, message }) => (
              <Notice key={code + message} tone={severity === 'error' ? 'error' : 'warning'}>
                {message}
              </Notice>
            ))}
            {working}
          </section>
          {extras}
          <section class="panel" aria-labelledby="keep-title">
            <h2 id="keep-title">Keep it</h2>
            {yaml === undefined ? (
              <p>Once the design adds up, you can take it away from here.</p>
            ) : (
              <>
                <p class="small">
                  This page’s address holds the whole design, so you can bookmark or share it.
                </p>
                {play && tool && <JournalButton name={name} ruleset={ruleset} tool={tool} play={play} />}
                <EntryFile kind={kind} name={name} yaml={yaml} />
                {linksIn(yaml.replace(/\s+/g, ' ')).length > 0 && (
                  <p class="small">Its text holds links. The checks will refuse any that leads nowhere.</p>
                )}
              </>
            )}
          </section>
        </div>
      </div>
      <nav class="chips" aria-label="Other designers">
        {DESIGNERS.filter((each) => each.kind !== kind).map((other) => (
          <RuleLink key={other.tool} to={`tools/${other.tool}`}>
            {other.label} designer
          </RuleLink>
        ))}
      </nav>
    </div>
  );
}

/** What a link held that could not be read, and the price that the original of a variant is listed at. */
export function LinkNotices({
  faults,
  query,
}: {
  faults: Record<string, string>;
  query: URLSearchParams;
}): JSX.Element {
  const listed = Number(query.get('listed'));
  return (
    <>
      {Object.entries(faults).map(([field, fault]) => (
        <Notice key={field} tone="error">
          The link’s “{field}” was left out. {fault}
        </Notice>
      ))}
      {listed > 0 && (
        <Notice>
          The original is played at {listed}, which the charts do not give. Your variant is priced by the
          charts.
        </Notice>
      )}
    </>
  );
}

/** A total as the pinned bar shows it. */
export function totalOf({ total, missing }: { total: number; missing?: unknown }): number | string {
  return missing ? '?' : total;
}
