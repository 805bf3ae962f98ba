import { summaryOf } from '../../../core/records.ts';
import { allSystems } from '../../../ui/content.ts';
import { site } from '../../../ui/site.ts';

export function GET(): Response {
  const entries = allSystems()
    .flatMap(({ kinds }) => kinds)
    .flatMap((kind) => kind.entries);
  return Response.json(entries.map((entry) => summaryOf(entry, site.base)));
}
