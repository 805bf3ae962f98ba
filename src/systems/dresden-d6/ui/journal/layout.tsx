/** The pieces that the journal's views are built from. */
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { CARD_LINK } from '../../../../client/site.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { Panel as ToolPanel } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { inputsOf, linkWith } from '../../../../model/links.ts';
import type { Pin } from '../../play/journal.ts';
import { latestKey } from '../../play/kept-entries.ts';
import { useJournal, useWizard, type Action } from './journal-context.ts';

export function Columns({ main, side }: Record<'main' | 'side', ComponentChildren>): JSX.Element {
  return (
    <div class="columns">
      <div>{main}</div>
      <div>{side}</div>
    </div>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return <ToolPanel aria-label={title} {...{ title, children }} />;
}

interface TileProps {
  title: string;
  children: ComponentChildren;
  isChosen: boolean;
  isDimmed?: boolean;
  onClick: () => void;
}

/** One of a few large choices. */
export function Tile({ title, isChosen, isDimmed, onClick, children }: TileProps): JSX.Element {
  return (
    <button type="button" class={isDimmed ? 'tile dimmed' : 'tile'} aria-pressed={isChosen} onClick={onClick}>
      <b>{title}</b> <small>{children}</small>
    </button>
  );
}

/** Brings a part into view and, if it takes the focus, to a screen reader's notice. */
export function showOnceDrawn(selector: string): void {
  requestAnimationFrame(() => {
    const part = document.querySelector<HTMLElement>(selector);
    part?.focus({ preventScroll: true });
    part?.scrollIntoView({ block: 'nearest' });
  });
}

type ActionProps = ComponentProps<typeof Button> & { label: string; action: Action };

/** A button for something that the wizard does with no roll. Undo names it by its label. */
export function ActionButton({ label, action, ...button }: ActionProps): JSX.Element {
  const { act } = useWizard();
  return (
    <Button {...button} onClick={() => act(String(button['aria-label'] ?? label), action)} children={label} />
  );
}

const WARNINGS = {
  entry: 'This entry is no longer on the site. These are the last figures that the journal saw.',
  design: 'This design no longer adds up. These are the figures that it was saved with.',
  unchecked: 'Could not check for newer figures. Are you offline?',
};

/** A design's link carries its id, so that the designer saves over this one and no other. */
function linkOf({ id, design }: Pin): string {
  if (!design || design.startsWith(CARD_LINK)) return design ?? id;
  const query = inputsOf(design);
  query.set('id', id.split('/').slice(2).join('/'));
  return linkWith(design.replace(/[?#].*/s, ''), query);
}

/** A link to an entry, or to the designer that made it, with where it comes from if that is not the site. */
export function EntryName({ entry }: { entry: Pin }): JSX.Element {
  const { site } = useJournal();
  const { design, name } = entry;
  const status = site.statusOf(entry);
  const { pack, illegal } = site.latest.get(latestKey(entry))?.record ?? {};
  const isCard = design?.startsWith(CARD_LINK);
  const origin = isCard ? 'shared card' : design ? 'your design' : pack && `Pack: ${pack}`;
  const warning =
    status === 'gone' ? WARNINGS[design ? 'design' : 'entry'] : status === 'unchecked' && WARNINGS.unchecked;
  return (
    <span>
      {status === 'gone' && !design ? name : <RuleLink to={linkOf(entry)}>{name}</RuleLink>}{' '}
      {origin && <span class="badge">{origin}</span>}
      {illegal && <small class="caution">Not allowed at our table.</small>}
      {warning && <small class="caution">{warning}</small>}
    </span>
  );
}
