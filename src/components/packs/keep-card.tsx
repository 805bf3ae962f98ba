import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { keepCard, namesake } from '../../client/packs/changes.ts';
import { path } from '../../client/site.ts';
import type { Pack } from '../../compiler/pack/pack.ts';
import { entriesIn } from '../../output/pack-files.ts';
import { Button } from '../kit/button.tsx';
import { SelectField, TextField } from '../kit/controls.tsx';
import { Notice } from '../kit/results.tsx';
import { usePacks } from './use-packs.ts';

const FIRST_TITLE = 'My pack';
const NEW = '';

/** Puts a card's entry into one of the reader's packs, or a new one. */
export function KeepCard({ card }: { card: Pack }): JSX.Element {
  const { packs, failure, act } = usePacks();
  const [chosen, setChosen] = useState<string>();
  const [typed, setTyped] = useState('');
  if (!packs) return <p>{failure}</p>;

  const present = packs.filter(({ isRemoved }) => !isRemoved);
  const choice = chosen ?? present.findLast(({ isOwn }) => isOwn)?.pack.title ?? NEW;
  const title = choice || typed.replace(/\s+/g, ' ').trim() || FIRST_TITLE;
  const target = namesake(packs, title)?.pack;
  const held = entriesIn(target?.files ?? {});
  const [[id, entry] = []] = entriesIn(card.files);
  const isKept = [...held.values()].some(({ text }) => text === entry?.text);
  const clashes = !isKept && held.has(id ?? '');
  const keep = (label: string, beside: boolean): JSX.Element => (
    <Button onClick={() => void act(() => keepCard(title, card, beside))}>{label}</Button>
  );
  const options = [
    ...present.map(({ pack }) => ({ id: pack.title, label: pack.title })),
    { id: NEW, label: 'A new pack' },
  ];

  return (
    <>
      <div class="fields">
        {present.length > 0 && (
          <SelectField label="Keep it in" value={choice} options={options} onChange={setChosen} />
        )}
        {choice === NEW && (
          <TextField label="The pack’s name" placeholder={FIRST_TITLE} value={typed} onChange={setTyped} />
        )}
      </div>
      {failure && <Notice tone="error">{failure}</Notice>}
      {clashes && (
        <Notice tone="warning">
          {target?.title} has another entry called {card.title}.
        </Notice>
      )}
      {isKept ? (
        <Notice tone="success">
          {card.title} is in {target?.title}. <a href={path('packs/')}>Open your packs</a>
        </Notice>
      ) : (
        <div class="actions">
          {clashes ? [keep('Replace it', false), keep('Keep both', true)] : keep('Keep it in the pack', true)}
        </div>
      )}
    </>
  );
}
