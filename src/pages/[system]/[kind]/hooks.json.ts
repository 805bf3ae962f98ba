import type { APIRoute, GetStaticPaths } from 'astro';
import { listPaths, type KindList } from '../../../components/list/lists.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  (await listPaths()).filter(({ props }) => props.list.kind.rated);

export const GET: APIRoute<{ list: KindList }> = ({ props }) =>
  Response.json(Object.fromEntries(props.list.listing.rows.map(({ slug, hooks }) => [slug, hooks])));
