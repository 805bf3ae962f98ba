/** `offline.json`: what saving the site would take. */
export interface OfflineSize {
  files: number;
  bytes: number;
}

/** What the service worker tells open pages while it saves. */
export type SavingNews =
  { type: 'progress'; bytes: number; total: number } | { type: 'failed'; reason: string } | { type: 'saved' };

/** The cache of the site under this base. Several compendiums may share one host. */
export function cacheName(base: string): string {
  return `spellcraft:${base}`;
}
