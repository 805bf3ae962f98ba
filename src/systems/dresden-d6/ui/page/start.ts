/** All that an entry or a list runs at first. The journal and the dice load when they are wanted. */
import { actOncePerTap } from '../../../../client/single-tap.ts';
import { firstKey, storageKey } from '../../../../client/storage/keys.ts';
import type { WildRule } from '../../notation/dice-and-skills.ts';
import { offerDice } from './dice-codes.ts';
import { sayOffline } from './toast.ts';

// From the page, since a module shared with the journal would be one more script for every tool to load.
const { journal: JOURNAL_NAME = '', wild } = document.getElementById('wizard-charts')?.dataset ?? {};

const storedText = (): string | null => localStorage.getItem(storageKey(JOURNAL_NAME));

const journal = (): Promise<typeof import('./with-journal.ts')> => import('./with-journal.ts');

async function loadJournal(): Promise<void> {
  if ((storedText() ?? localStorage.getItem(firstKey(JOURNAL_NAME))) === null) return;
  const { showStored } = await import('./show-journal.ts');
  if (!showStored(storedText() ?? '')) await journal();
}

// The page reads as well without it, so blocked storage or a failed download needs no message.
const showJournal = (): void => void loadJournal().catch(() => {});

actOncePerTap();
showJournal();
addEventListener('storage', showJournal);
addEventListener('pageshow', showJournal);

document
  .getElementById('pin')
  ?.addEventListener('click', () => void journal().then(({ togglePin }) => togglePin(), sayOffline));
document
  .getElementById('add-to-journal')
  ?.addEventListener('click', () => void journal().then(({ addEntry }) => addEntry(), sayOffline));

offerDice(wild as WildRule | undefined);
