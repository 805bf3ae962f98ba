import type { APIRoute, GetStaticPaths } from 'astro';
import { listPaths, staticPagesOf } from '../../../../components/list/lists.ts';
import type { Row } from '../../../../search/list/listing.ts';
import { packCards } from '../../../../search/list/packed-rows.ts';

/** The first page's cards come with the list. */
export const getStaticPaths: GetStaticPaths = async () =>
  (await listPaths()).flatMap(({ params, props: { list } }) => {
    const later = staticPagesOf(list)
      .slice(1)
      .map(({ props }) => props);
    const files = later.length > 0 ? [...later, { page: 'all', rows: list.listing.rows }] : [];
    return files.map(({ page, rows }) => ({ params: { ...params, page: String(page) }, props: { rows } }));
  });

export const GET: APIRoute<{ rows: Row[] }> = ({ props }) => Response.json(packCards(props.rows));
