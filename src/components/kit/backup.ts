import { download } from '../../client/download.ts';
import { recall, remember } from '../../client/storage/keys.ts';
import type { RosterStore } from '../../client/storage/store.ts';

interface Named {
  format: { name: string };
}

export function saveFile({ format }: Named, text: string, suffix?: string): void {
  const name = [format.name.replace('/', '-'), suffix].filter(Boolean).join('-');
  download({ name: `${name}.json`, type: 'application/json', text });
}

export function backUp<Character, Shared>(store: RosterStore<Character, Shared>): void {
  saveFile(store, store.exportText());
  remember('localStorage', `${store.format.name}:backed-up`, new Date().toISOString());
  store.refresh();
}

export function lastBackup({ format }: Named): string {
  const date = new Date(recall('localStorage', `${format.name}:backed-up`) ?? NaN);
  return Number.isNaN(date.getTime())
    ? 'There is no backup yet.'
    : `Last backup: ${date.toLocaleDateString('en-GB', { dateStyle: 'long' })}.`;
}
