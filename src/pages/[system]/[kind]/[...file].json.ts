/** The files from which a browser fills a list: `rows`, `cards/…` and, for a rated kind, `dataset`. */
import type { APIRoute, GetStaticPaths } from 'astro';
import { listPaths, type KindList } from '../../../components/list/lists.ts';
import { cardsOf, packRows, pagesOf } from '../../../search/list/packed-rows.ts';

function filesOf({ kind, listing: { rows } }: KindList): [string, unknown][] {
  const files: [string, unknown][] = [['rows', packRows(rows)]];
  for (const each of pagesOf(rows)) files.push([`cards/${each.page}`, cardsOf(each.rows)]);
  if (kind.rated)
    files.push(['dataset', Object.fromEntries(rows.map(({ slug, dataset }) => [slug, dataset]))]);
  return files;
}

export const getStaticPaths: GetStaticPaths = () =>
  listPaths().flatMap(({ params, props: { list } }) =>
    filesOf(list).map(([file, data]) => ({ params: { ...params, file }, props: { data } })),
  );

export const GET: APIRoute<{ data: unknown }> = ({ props }) => Response.json(props.data);
