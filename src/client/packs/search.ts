import { findAdded } from '../../search/added-hits.ts';
import type { Field } from '../../search/field-terms.ts';
import { facetsOf } from '../../search/list/facets.ts';
import { entryRecord, type SearchRecord } from '../../search/records.ts';
import type { AddedHits, Request } from '../../search/search.ts';
import { packedPath } from '../site.ts';
import { packedEntries, type PackedEntry } from './added.ts';

const made = new WeakMap<PackedEntry, SearchRecord>();

function recordOf(packed: PackedEntry): SearchRecord {
  const { entry, kind } = packed;
  const record = made.get(packed) ?? entryRecord(entry, kind, facetsOf(kind, [entry]));
  record.hit.url = packedPath(entry.id);
  made.set(packed, record);
  return record;
}

export async function searchPacks(request: Request, fields: readonly Field[]): Promise<AddedHits> {
  return findAdded([...(await packedEntries()).values()].map(recordOf), request, fields);
}
