import type { APIRoute } from 'astro';
import { listPaths, type KindList } from '../../../components/list/lists.ts';
import { packRows } from '../../../search/list/packed-rows.ts';

export const getStaticPaths = listPaths;

export const GET: APIRoute<{ list: KindList }> = ({ props }) =>
  Response.json(packRows(props.list.listing.rows));
