/** What an entry or a list shows once there is a journal: pins, and the wizard's chance of each spell. */
import { href } from '../../../../ui/site.ts';
import { chanceOf, formatChance } from '../../engine/odds.ts';
import { attemptOf, type Attempt } from '../../journal/attempt.ts';
import type { Pin, Play } from '../../journal/journal.ts';
import { pinned, unpinned } from '../../journal/keeping.ts';
import { currentWizard, nameOf } from '../../journal/wizard.ts';
import { formatDice } from '../../notation/dice.ts';
import { journalStore, keep, reported, type Report } from '../journal/store.ts';
import { toast } from './toast.ts';

const SYSTEM = 'dresden-d6';

function playOf({ dataset: { hookPlay } }: HTMLElement): Play | undefined {
  return hookPlay ? (JSON.parse(hookPlay) as Play) : undefined;
}

const article = document.querySelector<HTMLElement>('article.entry');
const entry: Pin | undefined = article
  ? {
      id: article.dataset.id?.slice(SYSTEM.length + 1) ?? '',
      name: article.querySelector('h1')?.textContent ?? '',
      play: playOf(article),
    }
  : undefined;

function tell({ text }: Report, view: string): void {
  toast(text, { label: 'Open the journal', href: href(`tools/journal?view=${view}`, SYSTEM) });
}

export function togglePin(): void {
  if (!entry) return;
  const report = isPinned()
    ? reported(`Unpin ${entry.name}`, (journal) => [
        unpinned(journal, entry.id),
        { tone: 'success', text: 'Unpinned.' },
      ])
    : reported(`Pin ${entry.name}`, (journal) => [
        pinned(journal, entry),
        { tone: 'success', text: 'Pinned.' },
      ]);
  tell(report, 'pins');
}

export function addEntry(): void {
  const play = entry?.play;
  if (play) tell(keep({ ...entry, play }), play.kind === 'feats' ? 'wizard' : 'kit');
}

function isPinned(): boolean {
  return journalStore.state.pins.some(({ id }) => id === entry?.id);
}

function attemptAt(play: Play | undefined): (Attempt & { chance: string }) | undefined {
  const wizard = currentWizard(journalStore.state);
  const attempt = wizard && play?.kind === 'spells' ? attemptOf(wizard, play) : undefined;
  return (
    attempt && {
      ...attempt,
      chance: formatChance(chanceOf(attempt.pool, attempt.difficulty, journalStore.state.wild)),
    }
  );
}

const chanceLink = document.querySelector<HTMLAnchorElement>('#my-chance');
const withoutWizard = {
  href: chanceLink?.href ?? '',
  lines: [...(chanceLink?.children ?? [])].map((line) => line.textContent),
};

function chanceOffer(): typeof withoutWizard {
  const wizard = currentWizard(journalStore.state);
  const attempt = attemptAt(entry?.play);
  if (!wizard || !attempt) return withoutWizard;
  const { pool, difficulty, chance, remarks } = attempt;
  const isActive = wizard.holdings.some(({ id, ready }) => id === entry?.id && ready > 0);
  const odds = new URLSearchParams({
    dice: formatDice(pool),
    difficulty: String(difficulty),
    wild: journalStore.state.wild,
  });
  return {
    href: href(isActive ? `tools/journal?spell=${entry?.id}` : `tools/odds?${odds}`, SYSTEM),
    lines: [
      `${isActive ? 'Cast it' : nameOf(wizard)}: ${chance} on ${formatDice(pool)}`,
      remarks.map(({ text }) => text).join(' · '),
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

function showRows(): void {
  for (const row of document.querySelectorAll<HTMLElement>('#results [data-hook-play]')) {
    const slot = row.querySelector('.row-slot');
    const attempt = attemptAt(playOf(row));
    const text = attempt ? `You ${attempt.chance}` : '';
    // Writing only a difference keeps the observer below from waking itself.
    if (slot && slot.textContent !== text) slot.textContent = text;
  }
}

const show = entry ? showEntry : showRows;
show();
journalStore.subscribe(show);
if (!entry) new MutationObserver(showRows).observe(document.body, { childList: true, subtree: true });
