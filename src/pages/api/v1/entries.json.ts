import { summaryOf } from '../../../core/records.ts';
import { allSystems } from '../../../ui/content.ts';
import { site } from '../../../ui/site.ts';

export async function GET(): Promise<Response> {
  const entries = (await allSystems()).flatMap(({ kinds }) => kinds).flatMap((kind) => kind.entries);
  return Response.json(entries.map((entry) => summaryOf(entry, site.base)));
}
