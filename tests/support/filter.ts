import { filterListing as filter } from '../../src/search/list/filter.ts';
import type { ListState } from '../../src/search/list/list-state.ts';
import type { Listing } from '../../src/search/list/listing.ts';
import { textTests } from '../../src/search/list/text-filter.ts';

/** A list's filters and its text filter together, as its page applies them. */
export const filterListing = (listing: Listing, state: ListState) =>
  filter(listing, state, textTests(state.text, listing));
