import type { APIContext } from 'astro';
import { recordOf } from '../../../../core/records.ts';
import { kindPaths, type KindPages, type SystemPages } from '../../../../ui/content.ts';
import { site } from '../../../../ui/site.ts';

export const getStaticPaths = kindPaths;

export function GET({
  props: { system, kind },
}: APIContext<{ system: SystemPages; kind: KindPages }>): Response {
  return Response.json(kind.entries.map((entry) => recordOf(entry, system.book, site.base)));
}
