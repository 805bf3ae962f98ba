/** What an entry or a list shows once there is a journal: pins, and the wizard's chance of each spell. */
import { rateRowsBy } from '../../../../client/row-rate.ts';
import { href } from '../../../../client/site.ts';
import { recall } from '../../../../client/storage/keys.ts';
import { checksum, currentMember } from '../../../../client/storage/roster.ts';
import type { Tables } from '../../../../model/table.ts';
import { rulesetFrom } from '../../../../rules/ruleset.ts';
import type { Dataset } from '../../../../search/list/listing.ts';
import type { Rating } from '../../../../search/list/ratings.ts';
import type { WizardRuleset } from '../../charts.ts';
import { attemptOf, attemptText, oddsLink, type Attempt } from '../../play/attempt.ts';
import type { Pin, PlayStats, SharedPages, Wizard } from '../../play/journal.ts';
import { nameOf, playIn } from '../../play/wizard.ts';
import type { Journal } from '../journal/journal-format.ts';
import { JOURNAL_NAME, JOURNAL_VERSION } from '../../play/limits.ts';

const SYSTEM = 'dresden-d6';

/** The few charts that an entry or a list carries. */
export const ruleset: WizardRuleset = rulesetFrom({
  tables: JSON.parse(document.getElementById('wizard-charts')?.dataset.tables ?? '{}') as Tables,
});

const article = document.querySelector<HTMLElement>('article.entry');
export const entry: Pin | undefined = article
  ? {
      id: article.dataset.id?.slice(SYSTEM.length + 1) ?? '',
      name: article.querySelector('h1')?.textContent ?? '',
      play: playIn(article.dataset),
    }
  : undefined;

const formerIds = (article?.dataset.formerIds?.split(' ') ?? []).map((id) => id.slice(SYSTEM.length + 1));

/** This page's entry, under each id by which a journal may have kept it. */
export const entryByIds = new Map(entry ? [entry.id, ...formerIds].map((id) => [id, entry]) : []);

const isEntry = ({ id }: Pin): boolean => entryByIds.has(id.normalize());

let shared: SharedPages | undefined;
let wizard: Wizard | undefined;

export const isPinned = (): boolean => shared?.pins.some(isEntry) ?? false;

/** The current wizard's attempt at an entry or a row, if there is a wizard and it is a spell. */
function attemptAt(play: PlayStats | undefined): Attempt | undefined {
  return wizard && play?.kind === 'spells'
    ? attemptOf(wizard, play, ruleset, { wild: shared?.wild })
    : undefined;
}

const chanceLink = document.querySelector<HTMLAnchorElement>('#my-chance');
const withoutWizard = {
  href: chanceLink?.href ?? '',
  lines: [...(chanceLink?.children ?? [])].map((line) => line.textContent),
};

/** A longer one would push the Mojo off a phone's line, so it goes on the next. */
const LONGEST_NAME = 10;

function chanceOffer(): typeof withoutWizard {
  const attempt = attemptAt(entry?.play);
  if (!wizard || !attempt) return withoutWizard;
  const { shownChance, remarks } = attempt;
  const isActive = wizard.holdings.some((held) => isEntry(held) && held.ready > 0);
  const name = nameOf(wizard);
  const isLong = name.length > LONGEST_NAME;

  return {
    href: href(isActive ? `tools/journal?spell=${entry?.id}` : oddsLink(attempt), SYSTEM),
    lines: [
      `${isActive ? 'Cast it' : isLong ? 'You' : name}: ${shownChance} on ${attemptText(attempt)}`,
      [...(isLong ? [name] : []), ...remarks.map(({ text }) => text)].join(' · '),
    ],
  };
}

function showEntry(): void {
  document.getElementById('pin')?.setAttribute('aria-pressed', String(isPinned()));
  if (!chanceLink) return;
  const { href, lines } = chanceOffer();
  chanceLink.href = href;
  chanceLink.title = lines[1] ?? '';
  lines.forEach((line, index) => chanceLink.children[index]?.replaceChildren(line));
}

/** "I can cast" asks for an even chance or better. */
const EVEN = 50;

function rate(dataset: Partial<Dataset>): Rating | undefined {
  const attempt = attemptAt(playIn(dataset));
  if (!attempt) return undefined;
  const percent = Number(attempt.shownChance.replace(/\D/g, ''));
  return { percent, shown: `You ${attempt.shownChance}`, canCast: percent >= EVEN && attempt.affordable };
}

function showRows(): void {
  // A new function each time, so that the list rates its rows afresh.
  rateRowsBy(wizard && ((dataset) => rate(dataset)));
  for (const row of document.querySelectorAll<HTMLElement>('.row[data-play]')) {
    row.querySelector('.row-slot')?.replaceChildren(rate(row.dataset)?.shown ?? '');
  }
}

export function show(latest: Journal, current: Wizard | undefined): void {
  shared = latest.shared;
  wizard = current;
  if (entry) showEntry();
  else showRows();
}

/**
 * Shows a stored journal without its schema, which weighs more than the rest of the page, if the checksum shows it to
 * be as the store wrote it. Says whether it could: any other journal is for the store to open.
 */
export function showStored(text: string): boolean {
  try {
    const { version, state, check } = JSON.parse(text) as { version: number; state: Journal; check: string };
    if (version !== JOURNAL_VERSION || check !== checksum(state)) return false;
    show(state, currentMember(state, recall('sessionStorage', `${JOURNAL_NAME}:current`))?.character);
    return true;
  } catch {
    shared = wizard = undefined;
    return false;
  }
}
