import type { Compendium } from '../model/compendium.ts';
import type { Problem } from '../model/diagnostic.ts';
import type { Figure } from '../model/figure.ts';
import { inFormat } from '../model/format.ts';
import type { Context, Kind, System } from '../model/system.ts';
import type { Ruleset } from '../model/table.ts';
import { judge } from './audit.ts';
import { Catalogue } from './links/link-index.ts';
import { validate } from './schema-problems.ts';

export type Fields = Record<string, unknown>;

export interface Trial {
  figures: Figure[];
  problems: Problem[];
}

/** Tries an entry that is still being written against checked content, quickly enough to do so on every answer. */
export function trialFor(
  kind: Kind,
  system: System,
  ruleset: Ruleset,
  { entries }: Compendium,
): (fields: Fields) => Trial {
  const schema = kind.schema(ruleset);
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const find: Context['find'] = (link) => byId.get(catalogue.idOf(link, `${system.id}/`));
  const catalogue = new Catalogue([system]);
  for (const { id, formerIds = [] } of entries) {
    catalogue.add(id);
    for (const former of formerIds) catalogue.move(former, id);
  }

  const attempt = (fields: Fields): Trial => {
    const { value: data, problems } = validate(schema, fields);
    if (!data) return { figures: [], problems };
    const dangling = (kind.references?.(data) ?? []).flatMap(({ link, path }) => {
      const finding = catalogue.follow(link, `${system.id}/${kind.id}/`, system.id);
      return typeof finding === 'string' ? [] : { ...finding, path };
    });
    if (dangling.length > 0) return { figures: [], problems: [...problems, ...dangling] };
    const evaluation = kind.evaluate?.(data, { ruleset, find }) ?? { figures: [], problems: [] };
    return {
      figures: evaluation.figures,
      problems: [...problems, ...judge(data, evaluation, false).problems],
    };
  };
  // Whatever the folder's format, what is written into it meets the newest.
  return (fields) => {
    const { figures, problems } = attempt(fields);
    return { figures, problems: problems.flatMap((problem) => inFormat(problem) ?? []) };
  };
}
