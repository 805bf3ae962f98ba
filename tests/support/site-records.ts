import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import type { EntryRecord } from '../../src/output/records.ts';

/** What a built site holds in a folder such as `dresden-d6/spells`, in the order of its list. */
export function siteRecords(folder: string, site = inject('site')): EntryRecord[] {
  return JSON.parse(readFileSync(join(site, `api/v1/${folder}.json`), 'utf8'));
}

export const hasFacet = (record: EntryRecord, facet: string, value: string) =>
  [record.view.facets[facet]].flat().includes(value);
