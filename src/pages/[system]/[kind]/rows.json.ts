import type { APIRoute } from 'astro';
import { packRows } from '../../../search/listing.ts';
import { listPaths, type KindList } from '../../../ui/list/lists.ts';

export const getStaticPaths = listPaths;

export const GET: APIRoute<{ list: KindList }> = ({ props }) =>
  Response.json(packRows(props.list.listing.rows));
