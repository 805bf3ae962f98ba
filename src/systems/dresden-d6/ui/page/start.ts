/** All that an entry or a list runs at first. The journal and the dice load when they are wanted. */
import { JOURNAL_NAME } from '../journal/key.ts';
import { offerDice } from './dice-codes.ts';
import { toast } from './toast.ts';

const KEY = `spellcraft:${JOURNAL_NAME}`;

const offline = (): void => toast('That could not be loaded. Are you offline?');
const journal = (): Promise<typeof import('./with-journal.ts')> => import('./with-journal.ts');

async function loadJournal(): Promise<void> {
  if (localStorage.getItem(KEY) === null) return;
  const { showStored } = await import('./show-journal.ts');
  if (!showStored(localStorage.getItem(KEY) ?? '')) await journal();
}

// The page reads as well without it, so blocked storage or a failed download needs no message.
const showJournal = (): void => void loadJournal().catch(() => {});

showJournal();
addEventListener('storage', showJournal);
addEventListener('pageshow', showJournal);

document
  .getElementById('pin')
  ?.addEventListener('click', () => void journal().then(({ togglePin }) => togglePin(), offline));
document
  .getElementById('add-to-journal')
  ?.addEventListener('click', () => void journal().then(({ addEntry }) => addEntry(), offline));

offerDice(
  (code) => void import('./roll-code.ts').then(({ rollCode }) => toast(rollCode(code, Math.random)), offline),
);
