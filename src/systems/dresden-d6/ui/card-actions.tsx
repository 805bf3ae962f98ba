import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { href } from '../../../client/site.ts';
import { newId } from '../../../client/storage/roster.ts';
import { Button } from '../../../components/kit/button.tsx';
import { useStore } from '../../../components/kit/state.ts';
import type { CardActionProps } from '../../../components/packs/card-page.tsx';
import type { Ruleset } from '../charts.ts';
import { wildRuleOf } from '../engine/odds.ts';
import { formatDice } from '../notation/dice.ts';
import { attemptOf, oddsLink } from '../play/attempt.ts';
import { nameOf, playIn } from '../play/wizard.ts';
import { LIMITS } from '../play/limits.ts';
import { addToJournal, journalStore, savePin } from './journal/store.ts';
import { offerDice } from './page/dice-codes.ts';
import { toast } from './page/toast.ts';

export default function CardActions(props: CardActionProps<Ruleset>): JSX.Element {
  const { record, ruleset, cardId, link } = props;
  const { shared } = useStore(journalStore);
  useEffect(() => offerDice(wildRuleOf(ruleset, undefined)), []);
  const wizard = journalStore.current?.character;
  const kept = [...(wizard?.holdings ?? []), ...shared.pins];
  const prefix = `cards/${record.kind}/${cardId}/`;
  const [freshId] = useState(() => prefix + newId());
  const same = kept.find(({ design }) => design === link);
  // Its sender may have changed the design or made another of it, so the player chooses.
  const earlier = same ? undefined : kept.findLast((each) => each.id.startsWith(prefix));
  // A pack's entry is kept by its id, and so follows the pack. A card is kept with its link.
  const id = record.pack ? record.id.slice(record.system.length + 1) : (same?.id ?? freshId);
  const play = playIn(record.view.dataset);
  const pin = { id, name: record.name.slice(0, LIMITS.name), play, design: record.pack ? undefined : link };
  const isPinned = shared.pins.some((each) => each.id === id && each.design === pin.design);
  const attempt =
    wizard && play?.kind === 'spells' && attemptOf(wizard, play, ruleset, { wild: shared.wild });
  const add = (as: string): void => play && toast(addToJournal({ ...pin, id: as, play }, ruleset));

  if (record.kind === 'characters') {
    return record.pack ? (
      <a class="button primary" href={href(`tools/journal?character=${id}`, record.system)}>
        Play in the journal
      </a>
    ) : (
      <p>Keep it in a pack to play it in the journal.</p>
    );
  }
  return (
    <>
      {wizard && attempt && (
        <a class="button two-lines" id="my-chance" href={href(oddsLink(attempt), record.system)}>
          <span>
            {nameOf(wizard)}: {attempt.shownChance} on {formatDice(attempt.pool)}
          </span>
          <small>{attempt.remarks.map(({ text }) => text).join(' · ')}</small>
        </a>
      )}
      <Button aria-pressed={isPinned} onClick={() => toast(savePin(pin, !isPinned))}>
        Pin
      </Button>
      {play && <Button onClick={() => add(id)}>Add to journal</Button>}
      {play && earlier && (
        <Button onClick={() => add(earlier.id)}>Replace your copy of {earlier.name}</Button>
      )}
      <div id="toast" role="status" />
    </>
  );
}
