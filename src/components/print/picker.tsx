import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../model/text/wording.ts';
import type { EntryRecord } from '../../output/records.ts';
import { LONGEST_QUERY } from '../../search/filters.ts';
import { UNFILTERED } from '../../search/list/list-state.ts';
import { Button } from '../kit/button.tsx';
import { TextField, Tick, toggled } from '../kit/controls.tsx';
import { useRequest } from '../list/use-request.ts';

const MOST_SHOWN = 200;

interface Props {
  /** `system/kind`. */
  list: string;
  records: EntryRecord[];
  ids: string[];
  onChange: (ids: string[]) => void;
}

/** Ticks entries of one kind in and out of the selection. */
export function Picker({ list, records, ids, onChange }: Props): JSX.Element {
  const [text, setText] = useState('');
  useLayoutEffect(() => setText(''), [list]);
  const [cleared, setCleared] = useState<string[]>([]);
  const add = (more: string[]): void => onChange([...new Set([...ids, ...more])]);
  const {
    value: answer,
    isPending,
    hasFailed,
  } = useRequest(() => {
    if (!text.trim()) return undefined;
    return import('../search/site-index.ts').then(({ searchList }) =>
      searchList(list, { ...UNFILTERED, text }),
    );
  }, [list, text]);
  const byId = new Map(records.map((record) => [record.id, record]));
  const found = answer?.rows.flatMap(({ slug }) => byId.get(`${list}/${slug}`) ?? []) ?? records;
  const understood = [
    ...(answer?.chips.map(({ label }) => label) ?? []),
    answer?.respelt && `“${answer.respelt}”`,
  ];
  const chosen = new Set(ids);
  return (
    <>
      <TextField label="Find" value={text} onChange={(next) => setText(next.slice(0, LONGEST_QUERY))} />
      <p class="small" role="status">
        {hasFailed
          ? 'Search could not be loaded. Check your connection, and type again.'
          : understood.filter(Boolean).join(' · ')}
      </p>
      <div class="actions">
        <Button disabled={isPending || hasFailed} onClick={() => add(found.map(({ id }) => id))}>
          Add all {found.length}
        </Button>
        <Button
          disabled={ids.length === 0}
          onClick={() => {
            setCleared(ids);
            onChange([]);
          }}
        >
          Clear
        </Button>
        {cleared.length > 0 && (
          <Button
            onClick={() => {
              add(cleared);
              setCleared([]);
            }}
          >
            Put back {counted(cleared.length, 'entry', 'entries')}
          </Button>
        )}
      </div>
      <div class="picker">
        {found.slice(0, MOST_SHOWN).map(({ id, name, pack }) => (
          <Tick
            key={id}
            label={pack ? `${name} (${pack})` : name}
            value={chosen.has(id)}
            onChange={(on) => onChange(toggled(ids, id, on))}
          />
        ))}
        {found.length > MOST_SHOWN && (
          <p class="small">Type to find the other {found.length - MOST_SHOWN}.</p>
        )}
      </div>
    </>
  );
}
