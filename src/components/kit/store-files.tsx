/** Characters on their way out of a tool and into it, as files and links. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { download } from '../../client/download.ts';
import { path } from '../../client/site.ts';
import { recall, remember } from '../../client/storage/keys.ts';
import { OpenError } from '../../client/storage/roster-format.ts';
import { isSame } from '../../client/storage/roster.ts';
import { SHARED, type Step } from '../../client/storage/steps.ts';
import type { RosterStore } from '../../client/storage/store.ts';
import { slugFor } from '../../model/text/fold.ts';
import { useAsync, useStore, type StoreProps } from './state.ts';
import { Button, FileButton } from './button.tsx';
import { Fold, TextField, Tick, toggled } from './controls.tsx';
import { CHARACTER_LINK, importFrom } from './import-report.tsx';

const LARGEST_IMPORT_BYTES = 5_000_000;

/** A page that opens links, and its fragment: on one line, or wrapped by mail. Words may stand before and after it. */
const SHARED_LINK =
  /\/(card|packs|[\w-]+\/tools\/[\w-]+)\/?(#[\w-]{100,}|#[\w-]+(?:\s+[\w-]{40,})*(?:\n[\w-]+$)?)/m;

export function fileNameOf({ format }: RosterStore, suffix?: string): string {
  return `${[format.name.replace('/', '-'), suffix].filter(Boolean).join('-')}.json`;
}

export function backUp(store: RosterStore): void {
  download({ name: fileNameOf(store), type: 'application/json', text: store.exportText() });
  remember('localStorage', `${store.format.name}:backed-up`, new Date().toISOString());
  store.refresh();
}

export function lastBackup({ format }: RosterStore): string {
  const date = new Date(recall('localStorage', `${format.name}:backed-up`) ?? NaN);
  return Number.isNaN(date.getTime())
    ? 'There is no backup yet.'
    : `Last backup: ${date.toLocaleDateString(undefined, { dateStyle: 'long' })}.`;
}

/** Opens a shared link in this very window. On an iPhone a tapped link opens in Safari, and never in a Home Screen app. */
export function PasteLink({ what }: { what: string }): JSX.Element {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  function open(event: Event): void {
    event.preventDefault();
    const [, page, fragment] = SHARED_LINK.exec(text) ?? [];
    setError(page ? undefined : `This is not a link to ${what}. Copy the whole link, and paste it again.`);
    if (!page || !fragment) return;
    setText('');
    location.assign(path(`${page}/${fragment.replace(/\s/g, '')}`));
  }
  return (
    <Fold summary="Paste a link">
      <form onSubmit={open}>
        <TextField
          label={`A link to ${what}`}
          rows={2}
          maxLength={Infinity}
          value={text}
          error={error}
          onChange={setText}
        />
        <div class="actions">
          <button class="button">Open the link</button>
        </div>
      </form>
    </Fold>
  );
}

/** At first only the character in hand is ticked, so that nobody else is sent by accident. */
function Export({ store }: StoreProps): JSX.Element {
  const { format, state, current } = store;
  const [ticked, setTicked] = useState(current ? [current.id] : []);
  const { value: module, failure } = useAsync(() => import('../packs/share.tsx'), []);
  const { label = 'Settings', empty } = format.shared;
  const parts = [...store.names, ...(isSame(state.shared, empty) ? [] : [{ id: SHARED, label }])];
  const chosen = parts.filter(({ id }) => ticked.includes(id));
  return (
    <>
      <fieldset class="field">
        <legend>Whom to include</legend>
        {parts.map(({ id, label }) => (
          <Tick
            key={id}
            label={label}
            value={ticked.includes(id)}
            onChange={(isOn) => setTicked(toggled(ticked, id, isOn))}
          />
        ))}
      </fieldset>
      {failure && <p>{failure}</p>}
      {module && chosen.length > 0 && (
        <module.Share
          noun="export"
          json={store.exportText(ticked)}
          linkStart={`${format.name.replace('/', '/tools/')}/${CHARACTER_LINK}`}
          fileName={fileNameOf(store, slugFor(chosen.map((part) => part.label).join(' ')))}
        />
      )}
    </>
  );
}

export function bringBackButton(store: RosterStore, deletion: Step): JSX.Element {
  const label = deletion.label.replace(/^Delete/, 'Bring back');
  return <Button key={deletion.part} onClick={() => store.reverse('undo', deletion)} children={label} />;
}

/** Back up, export and import, and bring back who was deleted. `StoreNotices` reports on an import. */
export function StoreFiles({ store }: StoreProps): JSX.Element {
  const { members } = useStore(store);
  const open = (file: File): Promise<void> =>
    importFrom(store, file.name, () => {
      if (file.size > LARGEST_IMPORT_BYTES) throw new OpenError('it is larger than 5 MB');
      return file.text();
    });
  return (
    <>
      {members.length > 0 && (
        <Fold summary="Export: send a link, file or QR code">
          <Export key={store.current?.id} store={store} />
        </Fold>
      )}
      {store.format.mostMembers > 0 && <PasteLink what="a character" />}
      <div class="actions">
        <FileButton onFile={open}>Import a file</FileButton>
        <Button onClick={() => backUp(store)}>Back up everything</Button>
      </div>
      <p class="small">{lastBackup(store)}</p>
      <div class="actions">{store.deletions.map((step) => bringBackButton(store, step))}</div>
    </>
  );
}
