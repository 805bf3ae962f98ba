import { packedIn } from '../../client/packs/added.ts';
import { filterListing } from '../../search/list/filter.ts';
import { joinListings } from '../../search/list/join.ts';
import { UNFILTERED } from '../../search/list/list-state.ts';
import { listingOf, type Row } from '../../search/list/listing.ts';
import { unpackCards, unpackRows } from '../../search/list/packed-rows.ts';
import { fetchCards, fetchRows, type ListData } from './list-data.ts';

async function siteRows({ list, total, firstRows, firstCards }: ListData): Promise<Row[]> {
  const [rows, cards] =
    firstRows.names.length === total
      ? [unpackRows(firstRows), unpackCards(firstCards)]
      : await Promise.all([fetchRows(list), fetchCards(list, 'all')]);
  return rows.map(({ place = 0, ...row }) => ({ ...row, ...cards[place] }));
}

/** A list's data with the entries of the reader's packs among its rows. */
export async function withPacks(data: ListData): Promise<ListData> {
  const [packed, own] = await Promise.all([packedIn(data.list), siteRows(data)]);
  if (!packed[0]) return data;
  const added = listingOf(
    packed[0].kind,
    packed.map(({ entry }) => entry),
  );
  const { facets, rows } = joinListings({ facets: data.facets, rows: own }, added);
  return {
    ...data,
    facets,
    rows,
    total: rows.length,
    counts: filterListing({ facets, rows }, UNFILTERED).counts,
  };
}
