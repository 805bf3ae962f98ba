import type { APIContext, GetStaticPaths } from 'astro';
import { recordOf } from '../../../../core/records.ts';
import { entryKeys } from '../../../../ui/cache-keys.ts';
import { kindPaths, type KindPages, type SystemPages } from '../../../../ui/content.ts';
import { site } from '../../../../ui/site.ts';

export const getStaticPaths: GetStaticPaths = async () => {
  const keyFor = await entryKeys();
  return kindPaths().map((path) => ({ ...path, cacheKey: keyFor(path.props.kind.entries) }));
};

export function GET({
  props: { system, kind },
}: APIContext<{ system: SystemPages; kind: KindPages }>): Response {
  // One string of it all would take several times the memory.
  const records = kind.entries.map((entry, place) =>
    Buffer.from((place > 0 ? ',' : '') + JSON.stringify(recordOf(entry, system.book, site.base))),
  );
  const body = Buffer.concat([Buffer.from('['), ...records, Buffer.from(']')]);
  return new Response(body, { headers: { 'content-type': 'application/json' } });
}
