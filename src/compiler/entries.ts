import type { Entry } from '../model/compendium.ts';
import type { Problem } from '../model/diagnostic.ts';
import type { EntryFields } from '../model/fields/entry-fields.ts';
import { FIRST_FORMAT, inFormat } from '../model/format.ts';
import { withGuesses } from '../model/guess.ts';
import type { Context, Kind } from '../model/system.ts';
import { capitalised } from '../model/text/wording.ts';
import { judge, verdictOf, type Judgement } from './audit.ts';
import { TOP, fault } from './content-file.ts';
import { withSafeRenames } from './fix/renamed-fields.ts';
import type { Filed } from './layer.ts';
import type { Library } from './library.ts';
import { derivedLinks, proseLinks, rulingLink } from './links/data-links.ts';
import { withPresentLinks } from './links/former-ids.ts';
import { repriced } from './repricing.ts';

/** An entry that has passed its schema. */
export interface Reading {
  filed: Filed;
  kind: Kind;
  data: EntryFields;
  source: string;
  /** The full ids of its typed links; undefined where one of them leads nowhere. */
  restsOn: string[] | undefined;
}

/** Where a file's fields are those of another kind, one finding says so in place of one for each field. */
function dataOf({ id, system, draft }: Filed, kind: Kind, library: Library): EntryFields | undefined {
  if (draft.data === undefined) return undefined;
  const schema = library.schemaOf(system, kind);
  const { value, problems } = draft.validate(schema);
  const other =
    problems.some(({ code }) => code === 'unknown-field') &&
    system.kinds.find((each) => library.schemaOf(system, each).safeParse(draft.data).success);
  if (other) {
    const message = `The file lies among the ${kind.plural.toLowerCase()}, but its fields are those of ${other.plural.toLowerCase()}.`;
    draft.reportAt(TOP, fault('wrong-folder', message, `Move it to ${system.id}/${other.id}/.`));
    return undefined;
  }
  const context: Context = {
    ruleset: library.rulesetOf(system),
    find: (link) => library.entries.get(library.catalogue.idOf(link, id)),
  };
  for (const problem of withSafeRenames({ value, problems }, draft.data, schema, kind, context))
    draft.report(problem);
  return value;
}

/** Takes an entry's file through its schema, and checks the links that it holds. */
export function readEntry(filed: Filed, kind: Kind, library: Library): Reading | undefined {
  const data = dataOf(filed, kind, library);
  library.link(filed, proseLinks(filed.draft.data));
  if (!data) return undefined;
  for (const [key, { ruling }] of Object.entries(data.audit ?? {})) {
    if (ruling) library.link(filed, [{ link: rulingLink(ruling), path: ['audit', key, 'ruling'] }]);
  }
  const references = kind.references?.(data) ?? [];
  const restsOn = library.link(filed, references)
    ? references.map(({ link }) => library.catalogue.idOf(link, filed.id))
    : undefined;
  const present = withPresentLinks(data, references, filed.id, library.catalogue);
  return { filed, kind, data: present, source: library.sourceOf(filed, data.source), restsOn };
}

/** Nobody can act on advice about a printed entry, so it shows on the entry's page and is no warning. */
function asAdvice(problem: Problem): Problem {
  return problem.severity === 'warning' && !problem.movesFigure
    ? { ...problem, severity: 'notice' }
    : problem;
}

/** Runs the entry's engine and gives its verdicts. */
export function judgeEntry(reading: Reading, library: Library, find: Context['find']): Judgement {
  const { filed, kind, source } = reading;
  const { draft } = filed;
  const ruleset = library.rulesetOf(filed.system);
  const isPrinted = library.bookOf(filed.system).sources[source]?.printed ?? false;
  const judged = (data: EntryFields): Judgement => {
    const evaluation = kind.evaluate?.(data, { ruleset, find }) ?? { figures: [], problems: [] };
    const problems = isPrinted ? evaluation.problems.map(asAdvice) : evaluation.problems;
    return judge(data, { ...evaluation, problems }, isPrinted);
  };
  let judgement = judged(reading.data);

  const movedLink = kind
    .references?.(reading.data)
    .find(({ link }) => library.moved.has(library.catalogue.idOf(link, filed.id)));
  if (movedLink && judgement.checks.length > 0) {
    const message = `This entry rests on "${movedLink.link}", which is now read differently. Its figures may have moved too.`;
    draft.report({
      severity: 'warning',
      code: 'read-differently',
      path: movedLink.path,
      message,
      movesFigure: true,
    });
  }
  if (draft.movesFigure || judgement.problems.some(({ movesFigure }) => movesFigure)) {
    library.moved.add(filed.id);
    if (draft.format === FIRST_FORMAT) ({ data: reading.data, judgement } = repriced(reading.data, judged));
  } else library.moved.delete(filed.id);

  // An engine's notice is advice for the entry's page alone.
  for (const problem of judgement.problems) if (problem.severity !== 'notice') draft.report(problem);
  return { ...judgement, problems: judgement.problems.flatMap((each) => inFormat(each, draft.format) ?? []) };
}

export function entryOf(
  reading: Reading,
  judgement: Judgement,
  library: Library,
  find: Context['find'],
): Entry {
  const { filed, kind, data, source } = reading;
  const { id, system, slug } = filed;
  const { sources } = library.bookOf(system);
  const { checks, slips, problems } = judgement;
  const verdict = verdictOf(judgement);
  const view = kind.view(data, { ruleset: library.rulesetOf(system), find, slug, checks });
  view.stats = withGuesses(view.stats, data.guessed);
  view.facets = {
    ...view.facets,
    verdict: verdict ? [capitalised(verdict)] : [],
    source: [sources[source]?.title ?? source],
  };
  library.link(
    filed,
    [...derivedLinks(checks, view)].map((link) => ({ link, place: TOP })),
  );

  const { file, path, layer } = filed.file;
  return {
    id,
    system: system.id,
    kind: kind.id,
    slug,
    name: data.name,
    aliases: data.aliases ?? [],
    source,
    origin: { file, path, layer },
    data,
    checks,
    slips,
    verdict,
    advice: problems.filter(({ severity }) => severity !== 'error').map(({ message }) => message),
    view,
    backlinks: { first: [], count: 0 },
  };
}
