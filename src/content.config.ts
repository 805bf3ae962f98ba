import { defineCollection } from 'astro:content';
import { z } from 'zod';
import { checkedContent as loader, rulesetOf, type KindCollections } from './astro/content/collections.ts';
import type { Chapter, Ruling, Term } from './model/compendium.ts';
import type { Diagnostic } from './model/diagnostic.ts';
import { collectionName, type InSystem, type Ordered, type SystemData } from './model/site/collections.ts';
import type { Table } from './model/table.ts';
import { systems } from './systems/index.ts';
// Last, so that all else loads while the content is being checked.
import 'spellcraft:checked';

const kinds = systems
  .filter(({ id }) => SPELLCRAFT_SITE.systems.includes(id))
  .flatMap(({ id, kinds }) =>
    kinds.map((kind) => [
      collectionName(id, kind.id),
      defineCollection({ loader, schema: z.lazy(() => kind.schema(rulesetOf(id))) }),
    ]),
  );

export const collections = {
  ...(Object.fromEntries(kinds) as KindCollections),
  chapters: defineCollection({ loader, schema: z.custom<Ordered<Chapter>>() }),
  charts: defineCollection({ loader, schema: z.custom<InSystem<Table>>() }),
  rulings: defineCollection({ loader, schema: z.custom<InSystem<Ruling>>() }),
  glossary: defineCollection({ loader, schema: z.custom<InSystem<Term>>() }),
  systems: defineCollection({ loader, schema: z.custom<SystemData>() }),
  findings: defineCollection({ loader, schema: z.custom<Ordered<Diagnostic>>() }),
};
