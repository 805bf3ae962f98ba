import type { ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { carriedBy, openCard, packedCard, type Card } from '../../client/packs/cards.ts';
import { openPrintPage } from '../../client/print-link.ts';
import { actOncePerTap } from '../../client/single-tap.ts';
import { carriedLinks, href, path, site } from '../../client/site.ts';
import { PackError } from '../../compiler/pack/pack.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import type { Ruleset } from '../../model/table.ts';
import { packTextOf } from '../../output/pack-link.ts';
import type { EntryRecord } from '../../output/records.ts';
import { EntryOpening, EntryText } from '../entry/entry-text.tsx';
import { EntryWorking } from '../entry/entry-working.tsx';
import { Button } from '../kit/button.tsx';
import { EntryFile, ProposeButton } from '../editor/share.tsx';
import { Fold } from '../kit/controls.tsx';
import { DiagnosticList, Notice } from '../kit/results.tsx';
import { SystemContext } from '../links.tsx';
import { KeepCard, SharePack } from './share-pack.tsx';
import { useAsync } from '../kit/state.ts';

/** What a system's `ui/card-actions.tsx` is given, to draw its own buttons on a card. */
export interface CardActionProps<Rules = Ruleset> {
  record: EntryRecord;
  /** The same for each later copy of the card. */
  cardId: string;
  /** The link by id that opens the card again. */
  link: string;
  ruleset: Rules;
}

type Actions = ComponentType<CardActionProps>;
const systemActions = import.meta.glob<Actions>('../../systems/*/ui/card-actions.tsx', { import: 'default' });

async function cardAt({ hash, searchParams }: URL): Promise<Card & { Actions?: Actions }> {
  const id = searchParams.get('entry');
  if (!id && !hash)
    throw new PackError('This link holds no card. Any designer makes one, under “Share as a card”.');
  const card = id ? await packedCard(id.normalize()) : await openCard(await packTextOf(hash));
  if (!card)
    throw new PackError(
      'This entry is in none of this browser’s packs. Add its pack, or ask for the link under its “Share as a card”.',
    );
  carriedLinks.clear();
  for (const [carried, link] of await carriedBy(card)) carriedLinks.set(carried, link);
  document.title = `${card.record?.name ?? 'Card'} · ${site.title}`;
  const Actions = await systemActions[`../../systems/${card.record?.system}/ui/card-actions.tsx`]?.();
  return { ...card, Actions };
}

/** The fragment is the card, so a jump within the page may not replace it. */
function jump(event: MouseEvent): void {
  const anchor = (event.target as Element).closest('a[href^="#"]')?.getAttribute('href');
  if (!anchor) return;
  event.preventDefault();
  const target = document.getElementById(anchor.slice(1));
  target?.setAttribute('tabindex', '-1');
  target?.focus();
  target?.scrollIntoView();
}

function NoCard({ children }: { children: JSX.Element }): JSX.Element {
  return (
    <div class="prose">
      <h1>This card cannot be shown</h1>
      {children}
      <p>
        <a href={path('packs/')}>Your packs</a> can add a card that came as a file.
      </p>
    </div>
  );
}

export default function CardPage(): JSX.Element {
  const [address, setAddress] = useState(location.href);
  const { value: card, failure } = useAsync(() => cardAt(new URL(address)), [address]);
  useEffect(() => {
    actOncePerTap();
    addEventListener('click', jump);
    addEventListener('hashchange', () => {
      setAddress(location.href);
      scrollTo(0, 0);
    });
  }, []);

  if (failure) return <NoCard children={<Notice tone="error">{failure}</Notice>} />;
  if (!card) return <p role="status">Checking the card…</p>;
  const { record, host, diagnostics, link, pack, text, Actions } = card;
  const shown = diagnostics.filter(({ severity, code }) => severity === 'error' || code === 'migrated');
  if (!record || !host) return <NoCard children={<DiagnosticList diagnostics={shown} />} />;

  const { id, kind, name, data, source, aliases } = record;
  const { system, ruleset } = host;
  const isLegal = !hasErrors(diagnostics);
  return (
    <SystemContext.Provider value={system.id}>
      <article class="entry" key={link}>
        <div class="entry-top">
          <p class="label">
            <a href={path(`${system.id}/${kind}/`)}>{system.kinds.find((each) => each.id === kind)?.name}</a>{' '}
            · {system.name} ·{' '}
            <span class="badge">{record.pack ? `Pack: ${record.pack}` : 'Shared card'}</span>
          </p>
          <h1>{name}</h1>
          <EntryOpening record={record} summary={data.summary} icons={system.icons} />
          {!isLegal && (
            <Notice tone="error">This site’s rules do not allow it, so it cannot be taken into play.</Notice>
          )}
          <DiagnosticList diagnostics={shown} />
          <div class="actions" id="entry-actions">
            {isLegal && Actions && <Actions record={record} cardId={card.id} link={link} ruleset={ruleset} />}
            {record.view.actions?.map((action) => (
              <a class="button" href={href(action.link, system.id)}>
                {action.label}
              </a>
            ))}
            {isLegal && (
              <Button onClick={() => (record.pack ? openPrintPage([id]) : openPrintPage([], [record]))}>
                Print
              </Button>
            )}
          </div>
          {isLegal && <Fold summary="Keep in a pack" children={<KeepCard card={pack} />} />}
          <div class="entry-text">
            <EntryText record={record} summary={data.summary} />
          </div>
        </div>
        <EntryWorking record={record} />
        <footer>
          {isLegal && <Fold summary="Share as a card" children={<SharePack pack={pack} as="card" />} />}
          {isLegal && !data.secret && !data.hidden && <ProposeButton kind={kind} name={name} yaml={text} />}
          <Fold summary="Its file" children={<EntryFile kind={kind} name={name} yaml={text} />} />
          {aliases.length > 0 && <p class="small">Also known as: {aliases.join('; ')}</p>}
          <p class="small">Source, as its sender gives it: {source.credit || source.title}</p>
          <p class="small">Its numbers were checked in your browser, by this site’s rules.</p>
        </footer>
      </article>
    </SystemContext.Provider>
  );
}
