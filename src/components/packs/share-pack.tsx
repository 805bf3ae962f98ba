/** What a reader can do with a card or a pack: send it, or keep a card in a pack. */
import type { JSX } from 'preact';
import { useContext, useMemo, useState } from 'preact/hooks';
import { inPacks, openCard } from '../../client/packs/cards.ts';
import { withCardKept, withNewPack } from '../../client/packs/changes.ts';
import type { PackedEntry } from '../../client/packs/check.ts';
import { path } from '../../client/site.ts';
import { checksum, newId } from '../../client/storage/roster.ts';
import { entriesIn, NEWEST_FORMAT_FILE, type Pack } from '../../compiler/pack/pack.ts';
import type { TypedFields } from '../../model/fields/notation.ts';
import { fileNameFor, slugFor } from '../../model/text/fold.ts';
import { entryYaml } from '../../output/entry-yaml.ts';
import { packOf } from '../../output/pack-files.ts';
import { playersPack } from '../../output/players-pack.ts';
import { Button } from '../kit/button.tsx';
import { SelectField, TextField, Tick } from '../kit/controls.tsx';
import { DiagnosticList, Notice } from '../kit/results.tsx';
import { useAsync } from '../kit/state.ts';
import { SystemContext } from '../links.tsx';
import { Share } from './share.tsx';
import { usePacks } from './use-packs.ts';

/** What is secret or hidden stays behind, unless the sender asks for it to go too. */
export function SharePack({ pack, as }: { pack: Pack; as: 'card' | 'pack' }): JSX.Element {
  const [withSecrets, setWithSecrets] = useState(false);
  const { files, withheld, hadSecrets } = useMemo(() => playersPack(pack.files), [pack]);
  const isHiddenCard = as === 'card' && withheld.includes([...entriesIn(pack.files).values()][0]?.path ?? '');
  return (
    <>
      {hadSecrets && (
        <Tick
          label="Include secrets and hidden entries"
          hint={`${isHiddenCard ? 'This entry is hidden from players. ' : ''}Whoever gets the ${as} can then read them.`}
          value={withSecrets}
          onChange={setWithSecrets}
        />
      )}
      {(withSecrets || !isHiddenCard) && (
        <Share
          noun={as}
          json={JSON.stringify(withSecrets ? pack : { ...pack, files })}
          linkStart={as === 'card' ? 'card/#' : 'packs/#'}
          fileName={`${slugFor(pack.title) || as}.pack.json`}
          preview={as === 'card' ? 'See the card' : undefined}
        />
      )}
    </>
  );
}

const FIRST_TITLE = 'My pack';
const RETAINED = ['source', 'formerly', 'secret'];

/** Puts a card's entry into one of the reader's packs, or a new one. In its own pack, an `edited` entry is replaced. */
export function KeepCard({ card, edited }: { card: Pack; edited?: PackedEntry }): JSX.Element {
  const { packs, failure, act } = usePacks();
  const [chosen, setChosen] = useState(edited?.packId);
  const [typed, setTyped] = useState('');
  if (!packs) return <p>{failure}</p>;

  const present = packs.filter(({ isRemoved }) => !isRemoved);
  const target = present.findLast(({ id, isOwn }) => (chosen === undefined ? isOwn : id === chosen));
  const held = entriesIn(target?.pack.files ?? {});
  const [[entryId, { path: file, text }] = ['', { path: '', text: '' }]] = entriesIn(card.files);
  const original = edited?.packId === target?.id ? edited : undefined;
  // What a designer has no field for stays as it was.
  const retained = Object.entries(original?.entry.data ?? {}).filter(([key]) => RETAINED.includes(key));
  const kept = {
    ...card,
    files: { ...card.files, [file]: text + entryYaml({ fields: Object.fromEntries(retained) }) },
  };
  const isKept = [...held.values()].some((each) => each.text === kept.files[file]);
  const clashes = !isKept && !original && held.has(entryId);

  async function keep(replaced?: string): Promise<void> {
    const id = target?.id ?? newId();
    const title = typed.replace(/\s+/g, ' ').trim() || FIRST_TITLE;
    if (await act((all) => withCardKept(target ? all : withNewPack(all, id, title), id, kept, replaced)))
      setChosen(id);
  }

  const options = [
    ...present.map(({ id, title }) => ({ id, label: title })),
    { id: '', label: 'A new pack' },
  ];
  return (
    <>
      <div class="fields">
        {present.length > 0 && (
          <SelectField label="Keep it in" value={target?.id ?? ''} options={options} onChange={setChosen} />
        )}
        {!target && (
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
          {clashes && <Button onClick={() => void keep(entryId)}>Replace it</Button>}
          <Button primary={Boolean(original)} onClick={() => void keep(original?.idInPack)}>
            {original ? 'Save the changes' : clashes ? 'Keep both' : 'Keep it in the pack'}
          </Button>
        </div>
      )}
    </>
  );
}

interface Design {
  /** What the design is known by, once it has been saved. */
  id?: string;
  kind: string;
  name: string;
  fields: TypedFields;
  /** The id of the pack's entry that is being edited, if any. */
  packEntry: string;
}

/** The design is opened here as its receiver will open it, so a card that would fail is never handed out. */
export function ShareDesign({ id, kind, name, fields, packEntry }: Design): JSX.Element {
  const file = `${useContext(SystemContext)}/${kind}/${fileNameFor(name)}`;
  const pack = packOf(name, { [file]: entryYaml({ fields }), ...NEWEST_FORMAT_FILE });
  const text = JSON.stringify({ ...pack, id: id && checksum(id) });
  const { value: [card, edited] = [], failure } = useAsync(
    () => Promise.all([openCard(text), inPacks(packEntry)]),
    [text],
  );
  if (!card) return <p>{failure ?? 'Loading…'}</p>;
  const errors = card.diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length > 0) return <DiagnosticList diagnostics={errors} />;
  return (
    <>
      <KeepCard card={card.pack} edited={edited} />
      <p class="small">
        Whoever opens the card can read it, print it and take it into play, but not change yours.
      </p>
      <SharePack pack={card.pack} as="card" />
    </>
  );
}
