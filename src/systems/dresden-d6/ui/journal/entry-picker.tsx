/** Choosing spells and items, from the site's or the pinned ones, in rows that show what each is worth to this wizard. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { Segments } from '../../../../components/kit/controls.tsx';
import { Notice, Row } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { HouseMark } from '../../../../components/marks.tsx';
import { plainText } from '../../../../model/text/prose.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import { skillLabel, type SkillId } from '../../notation/dice-and-skills.ts';
import { attemptOf, isAttuned, NO_FOCUS, OTHER_FOCUS, type Attempt } from '../../play/attempt.ts';
import {
  addHolding,
  holdingFacts,
  missingSlot,
  removeHolding,
  type PlayableEntry,
} from '../../play/holdings.ts';
import type { Pin, PlayStats } from '../../play/journal.ts';
import { latestPins, unpinned } from '../../play/kept-entries.ts';
import { slotsFor } from '../../play/slots.ts';
import { ITEM_KINDS, readyOf } from '../../play/wizard.ts';
import { useJournal, useWizard, type OpenWizard } from './journal-context.ts';
import { EntryName, Panel } from './layout.tsx';
import { KINDS, printEntries, useEntries, type SiteEntry } from './site-entries.ts';
import { changePins } from './store.ts';

const FIRST_ROWS = 12;
const MORE_ROWS = 50;
const OTHER_SPELLS = 'other';

interface Offer {
  entry: SiteEntry & PlayableEntry;
  facts: string[];
  house?: Attempt['house'];
  /** Rows with more come first. */
  worth: number;
}

function offerOf(entry: Offer['entry'], { wizard, ruleset, wild }: OpenWizard): Offer {
  const { play } = entry;
  const labelOf = (id: string): string => ruleset.charts.elements[id]?.label ?? capitalised(id);
  if (play.kind === 'focus-items') {
    const helps = readyOf(wizard, 'spells').filter(
      (spell) => spell.play.focused && isAttuned(play, spell.play),
    );
    const attuned = [...play.skills.map(skillLabel), ...play.elements.map(labelOf)];
    const isUsable = (Object.keys(wizard.skills) as SkillId[]).some((skill) =>
      isAttuned(play, { skill, elements: [wizard.elements] }),
    );
    const facts = [
      attuned.join(', ') || 'No skill or element is given, so ask your GM',
      holdingFacts({ ...entry, ready: 1, spent: 0 }, wizard, ruleset).text,
      helps.length > 0 ? `Fits ${helps.map(({ name }) => name).join(', ')}` : 'Fits none of your spells',
    ];
    // One that fits only because nothing is known of it must not lead the list.
    return { entry, facts, worth: attuned.length > 0 ? helps.length + Number(isUsable) : 0 };
  }
  if (play.kind !== 'spells') return { entry, facts: [], worth: 0 };
  const attempt = attemptOf(wizard, play, ruleset, { wild });
  const focused =
    play.focused && attempt?.focus === NO_FOCUS
      ? attemptOf(wizard, play, ruleset, { wild, focus: OTHER_FOCUS })
      : undefined;
  const facts = [
    [skillLabel(play.skill), ...play.elements.map((anyOf) => anyOf.map(labelOf).join(' or '))].join(', '),
    attempt ? `${attempt.shownChance}, ${attempt.mojo || 'no'} Mojo` : 'No difficulty',
    ...(focused ? [`With a focus ${focused.shownChance}, ${focused.mojo} Mojo`] : []),
  ];
  const best = focused ?? attempt;
  // Cantrips are nearly certain, and would crowd out the spells that the slots are for.
  const worth = best && best.mojo <= wizard.pool ? best.chance / (play.cantrip ? 2 : 1) : 0;
  return { entry, facts, house: attempt?.house, worth };
}

/** It says beforehand when there is no slot, and a second tap gives the entry back. */
function TakeButton({ entry }: { entry: PlayableEntry }): JSX.Element {
  const { wizard, ruleset, edit } = useWizard();
  const { id, name } = entry;
  const held = wizard.holdings.find((each) => each.id === id);
  const hasNoSlot = held ? held.ready === 0 : missingSlot(wizard, entry, ruleset) !== undefined;
  const word = held ? (hasNoSlot ? 'Spare' : 'Taken') : hasNoSlot ? 'No slot' : 'Take';
  const toggle = (): boolean =>
    edit(`${held ? 'Remove' : 'Add'} ${name}`, (now) =>
      held ? removeHolding(now, id) : addHolding(now, entry, ruleset).wizard,
    );
  return (
    <Button aria-pressed={held !== undefined} aria-label={`${word}: ${name}`} onClick={toggle}>
      {word}
    </Button>
  );
}

function OfferRow({ entry, facts, house }: Offer): JSX.Element {
  const { pack, data } = entry.record;
  const badge = pack && <span class="badge">Pack: {pack}</span>;
  const title = [<RuleLink to={entry.id}>{entry.name}</RuleLink>, ' ', badge];
  const notes = [
    <b>{facts.join(' · ')}</b>,
    house && <HouseMark {...house} plain />,
    plainText(data.summary ?? ''),
  ];
  return <Row id={entry.id} title={title} notes={notes} children={<TakeButton entry={entry} />} />;
}

/** Taking a row never changes the order or the height of the rows. */
export function EntryPicker({ only }: { only?: 'spells' | 'items' }): JSX.Element {
  const open = useWizard();
  const { wizard, ruleset } = open;
  const skills = (Object.keys(wizard.skills) as SkillId[])
    .filter((id) => id !== 'craft-item' && id !== 'potions')
    .map((id) => ({ id, label: skillLabel(id) }));
  const groups = [
    ...(only === 'items' ? [] : [...skills, { id: OTHER_SPELLS, label: 'Other spells' }]),
    ...(only === 'spells' ? [] : ITEM_KINDS.map((id) => ({ id, label: KINDS[id] }))),
  ];
  const [group, setGroup] = useState(groups[0]?.id ?? OTHER_SPELLS);
  const [shown, setShown] = useState(FIRST_ROWS);
  const kind = ITEM_KINDS.find((id) => id === group) ?? 'spells';
  const { entries, loading, failed } = useEntries(kind);

  const groupOf = (play: PlayStats): string =>
    play.kind === 'spells' ? (skills.find(({ id }) => id === play.skill)?.id ?? OTHER_SPELLS) : play.kind;
  const isInGroup = (entry: SiteEntry): entry is Offer['entry'] =>
    entry.play !== undefined && !entry.record.illegal && groupOf(entry.play) === group;
  const rows = entries
    .filter(isInGroup)
    .map((entry) => offerOf(entry, open))
    .sort((one, other) => other.worth - one.worth);
  const slots = rows[0] && group !== OTHER_SPELLS ? slotsFor(wizard, rows[0].entry.play, ruleset) : undefined;
  return (
    <div class="picker">
      <Segments label="Show" value={group} onChange={setGroup} options={groups} />
      <p class="count" role="status">
        {loading ? 'Loading…' : slots && `${slots.label}: ${slots.used} of ${slots.most} taken`}
      </p>
      <p class="small">Once the slots are full, what you take is kept as a spare.</p>
      {failed && <Notice tone="error">The list could not be loaded. Are you offline?</Notice>}
      {rows.slice(0, shown).map((row) => (
        <OfferRow key={row.entry.id} {...row} />
      ))}
      <div class="actions">
        {rows.length > shown && <Button onClick={() => setShown(shown + MORE_ROWS)}>Show more</Button>}
        <RuleLink to={`${kind}/`}>Search the whole list</RuleLink>
      </div>
    </div>
  );
}

export function PinsPanel(): JSX.Element {
  const { journal, current, site, change } = useJournal();
  const pins = latestPins(journal.shared.pins, site.latest);
  const unpin = ({ id, name }: Pin): boolean =>
    change(`Unpin ${name}`, (now) => changePins(now, site.latest, (all) => unpinned(all, id)));
  return (
    <Panel title="Pins">
      <p class="small">
        Tap Pin on any <RuleLink to="spells/">spell</RuleLink> or item to keep it here. You need no wizard.
      </p>
      {pins.map((pin) => (
        <Row key={pin.id} id={pin.id} title={<EntryName entry={pin} />}>
          {current && pin.play && <TakeButton entry={{ ...pin, play: pin.play }} />}
          <Button aria-label={`Unpin ${pin.name}`} onClick={() => unpin(pin)} children="Unpin" />
        </Row>
      ))}
      {pins.length > 0 && <Button onClick={() => printEntries(pins, site)}>Print the pins</Button>}
    </Panel>
  );
}
