// `astro:content` has the same function, but with it Vite compiles all of Astro's runtime to read this file.
import { defineCollection } from 'astro/content/config';
import type { Loader } from 'astro/loaders';
import type { z } from 'zod';
import type { CollectionData, EntryData } from './model/site/collections.ts';
import type { Kind, System } from './model/system.ts';
import type { CodedSystem } from './systems/index.ts';

/**
 * Stores content that has already passed its schema, its links and its engine. It does not call `parseData`,
 * which would stop at the first bad file and could not give the line.
 */
const loader: Loader = {
  name: 'spellcraft',
  load({ collection, store }) {
    store.clear();
    for (const item of SPELLCRAFT_CONTENT.collections[collection]?.items ?? []) store.set(item);
    return Promise.resolve();
  },
};

type KindsOf<Each> = Each extends System
  ? { [One in Each['kinds'][number] as `${Each['id']}-${One['id']}`]: One }
  : never;
type AllKinds = KindsOf<CodedSystem>;
type NamesIn<Kinds> = Kinds extends unknown ? keyof Kinds : never;
type DataOf<Name extends string> =
  Extract<AllKinds, Record<Name, unknown>>[Name] extends Kind<infer Fields> ? EntryData<Fields> : never;
type AllData = CollectionData & { [Name in NamesIn<AllKinds> & string]: DataOf<Name> };

/** One for each `<system>-<kind>`, and those of `CollectionData`. The cast gives Astro their types. */
export const collections = Object.fromEntries(
  Object.entries(SPELLCRAFT_CONTENT.collections).map(([name, { schema }]) => [
    name,
    defineCollection({ loader, schema }),
  ]),
) as { [Name in keyof AllData]: { loader: Loader; schema: z.ZodType<AllData[Name]> } };
