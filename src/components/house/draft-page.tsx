/** Drafts house rules in the browser. No other page reads the draft: figures change with a build alone. */
import { render, type JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import * as z from 'zod/mini';
import { loadSiteRecords } from '../../client/fetch-json.ts';
import { hostsFor } from '../../client/packs/check.ts';
import { actOncePerTap } from '../../client/single-tap.ts';
import { rosterFormat } from '../../client/storage/roster-format.ts';
import { RosterStore } from '../../client/storage/store.ts';
import { checkDraft, movedBy, type DraftBase, type MovedEntry } from '../../compiler/house-rules/draft.ts';
import type { HouseRuleFields } from '../../model/house-rule.ts';
import type { System } from '../../model/system.ts';
import { entryYaml } from '../../output/entry-yaml.ts';
import { foundOf, type EntryRecord } from '../../output/records.ts';
import { Button } from '../kit/button.tsx';
import { Totals } from '../kit/results.tsx';
import { useStore } from '../kit/state.ts';
import { StoreNotices } from '../kit/store-notices.tsx';
import { UndoBar } from '../kit/undo.tsx';
import { SystemContext } from '../links.tsx';
import { DraftFields, isUnfinished, type Files } from './draft-fields.tsx';
import { DraftFiles } from './draft-files.tsx';
import { changeOf, movedChecks, MovedFigures } from './moved-figures.tsx';

interface Props {
  system: System;
  base: DraftBase;
  records: EntryRecord[];
  /** It holds the files that differ from those in force. */
  store: RosterStore<never, Files>;
}

/** A file with no fields is no house rule, which is how one that is in force is withdrawn. */
function yamlOf(fields: HouseRuleFields = {}): string {
  const given = Object.entries(fields).filter(([, value]) => typeof value !== 'string' || value.trim());
  return entryYaml({ fields: Object.fromEntries(given) }) || '# This house rule is withdrawn.\n';
}

function shiftOf(entry: MovedEntry): number {
  const [first] = movedChecks(entry);
  return first ? changeOf(first) : 0;
}

function Draft({ system, base, records, store }: Props): JSX.Element {
  const { shared } = useStore(store);
  const inForce: Files = Object.fromEntries(base.houseRules.map(({ link, fields }) => [link, fields]));
  const files = { ...inForce, ...shared };
  const differs = ([link, fields]: [string, HouseRuleFields]): boolean =>
    yamlOf(fields) !== yamlOf(inForce[link]);
  const pending = Object.entries(shared).filter(differs);
  const keep = (label: string, revise: (all: Files) => Files, joining: boolean | 'quiet' = false): void =>
    void store.update(label, (roster) => ({ ...roster, shared: revise(roster.shared) }), joining);
  // What has come into force leaves the draft, so that it does not come back once that file is changed elsewhere.
  useEffect(
    () => keep('In force', (all) => Object.fromEntries(Object.entries(all).filter(differs)), 'quiet'),
    [],
  );

  const check = (all: Files): ReturnType<typeof checkDraft> => {
    const finished = Object.entries(all).filter(([, fields]) => !isUnfinished(fields));
    return checkDraft(
      system,
      base,
      Object.fromEntries(finished.map(([link, fields]) => [link, yamlOf(fields)])),
    );
  };
  const { ruleset, diagnostics } = useMemo(() => check(files), [shared]);
  const moved = useMemo(() => {
    const entries =
      pending.length > 0 ? records.map((record) => ({ ...record, checks: foundOf(record).checks })) : [];
    return movedBy(ruleset, system, entries).sort(
      (one, other) => Math.abs(shiftOf(other)) - Math.abs(shiftOf(one)),
    );
  }, [JSON.stringify(ruleset.tables)]);
  const groups = {
    Raises: moved.filter((entry) => !entry.illegal && shiftOf(entry) > 0),
    Lowers: moved.filter((entry) => !entry.illegal && shiftOf(entry) < 0),
    Forbids: moved.filter((entry) => entry.illegal),
  };
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const [most] = moved;
  const [figure] = most ? movedChecks(most) : [];

  return (
    <>
      <StoreNotices store={store} />
      <div class="pinned draft-bar">
        <Totals totals={Object.entries(groups).map(([label, { length }]) => ({ label, value: length }))} />
        {error ? (
          <p class="tone-red" role="alert">
            {error.message}
          </p>
        ) : (
          // One line, so that the controls beneath stay where they are.
          <p class="one-line">
            <strong>{pending.length > 0 ? 'Not in force yet.' : 'No changes yet.'}</strong>{' '}
            {figure && <a href="#draft-moves">{`${most?.name}: ${figure.stock} → ${figure.effective}`}</a>}
          </p>
        )}
      </div>
      <div class="columns">
        <DraftFields
          {...{ system, base, files }}
          tablesWithout={(link) => check({ ...files, [link]: {} }).ruleset.tables}
          change={(label, link, revise) =>
            keep(label, (all) => ({ ...all, [link]: revise(all[link] ?? inForce[link] ?? {}) }), true)
          }
        />
        <div>
          <section class="panel" id="draft-moves" aria-label="What it would change">
            <h3>What it would change</h3>
            <p class="small">
              {moved.length > 0
                ? 'Today’s number, then the draft’s. The biggest changes come first.'
                : 'No entry’s numbers change. A rule in words, or one for play at the table, moves none.'}
            </p>
            {Object.entries(groups).map(([verb, entries]) => (
              <MovedFigures key={verb} verb={verb} entries={entries} />
            ))}
          </section>
          <DraftFiles
            isSound={!error}
            files={pending.flatMap(([link, fields]) => {
              const old = base.houseRules.find((rule) => rule.link === link);
              const path = old?.path ?? `${system.id}/${link}.yaml`;
              return isUnfinished(fields) ? [] : { path, text: yamlOf(fields), isNew: !old };
            })}
          />
          {pending.length > 0 && (
            <Button onClick={() => keep('Clear the draft', () => ({}))}>Clear the draft</Button>
          )}
        </div>
      </div>
      <UndoBar store={store} />
    </>
  );
}

const text = z.optional(z.string());
const rows = z.array(z.looseObject({ id: z.string() }));
const fieldsSchema = z.looseObject({
  ...{ title: text, choose: text, ruling: text, why: text },
  rows: z.optional(rows),
  tables: z.optional(z.record(z.string(), rows)),
});

export async function startDraft(holder: HTMLElement, id: string): Promise<void> {
  const host = (await hostsFor([{ system: id }])).get(id);
  if (!host) throw new Error(`This site has no system "${id}".`);
  const { system, rules } = host;
  const lists = await Promise.all(system.kinds.map((kind) => loadSiteRecords(`${id}/${kind.id}`)));
  const format = rosterFormat<never, Files>(`${id}/house-rules`, 1, z.never(), {
    mostMembers: 0,
    shared: {
      schema: z.record(z.string(), fieldsSchema),
      empty: {},
      merge: (present, imported) => ({ shared: { ...imported, ...present }, notes: [] }),
    },
  });
  actOncePerTap();
  holder.replaceChildren();
  render(
    <SystemContext.Provider value={id}>
      <Draft system={system} base={rules} records={lists.flat()} store={new RosterStore(format)} />
    </SystemContext.Provider>,
    holder,
  );
}
