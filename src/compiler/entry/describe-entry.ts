import type { Entry } from '../../model/compendium.ts';
import { withGuesses } from '../../model/guess.ts';
import type { Context } from '../../model/system.ts';
import { capitalised } from '../../model/text/wording.ts';
import { secretSection } from '../../model/view.ts';
import { verdictOf } from '../audit.ts';
import { TOP } from '../content-file.ts';
import { pageOf } from '../content-path.ts';
import { checkLinks, derivedLinks } from '../links/data-links.ts';
import { rememberedIn } from '../remembered.ts';
import { COMMON_SOURCES, type EntryRules, type ValidEntry } from './validate-entry.ts';
import type { CheckedFigures } from './check-figures.ts';

function withView(
  { kind, slug, source }: ValidEntry,
  checked: CheckedFigures,
  context: Context,
  sourceTitle: string,
): Pick<Entry, 'data' | 'verdict' | 'view'> & { links: Set<string> } {
  const { checks } = checked;
  const verdict = verdictOf(checked);
  // A picture's file name may give a secret away, so it is not kept among the fields, which are published.
  const { picture: _, ...data } = checked.data;
  if (data.source) data.source = source;
  // A view's links carry its fields into tools, and from there to whoever is sent the result.
  const { secret, author, ...shown } = data;
  const view = kind.view(shown, { ...context, slug, checks });
  view.stats = withGuesses(view.stats, data.guessed);
  if (data.hidden) view.stats = [{ label: 'Hidden', value: 'from players', key: true }, ...view.stats];
  if (author) view.stats = [...view.stats, { label: 'Author', value: author }];
  if (secret) view.sections = [...view.sections, secretSection(secret)];
  view.facets = {
    ...view.facets,
    verdict: verdict ? [capitalised(verdict)] : [],
    source: [sourceTitle],
  };
  return { data, verdict, view, links: derivedLinks(checks, view) };
}

/** The finished entry, with the view that pages, cards and exports draw. */
export function describeEntry(valid: ValidEntry, checked: CheckedFigures, rules: EntryRules): Entry {
  const { id, kind, source } = valid;
  const { checks, slips, diagnostics, illegal } = checked;
  const title = (rules.sources ?? COMMON_SOURCES)[source]?.title ?? source;
  const { data, verdict, view, links } = rememberedIn(
    rules,
    `view ${id}`,
    [kind, checked, source, title],
    (context) => withView(valid, checked, context, title),
  );
  checkLinks(
    valid,
    [...links].map((link) => ({ link, place: TOP })),
    rules.links,
  );

  const advice = diagnostics.filter(({ severity }) => severity !== 'error').map(({ message }) => message);
  return {
    ...pageOf(valid, source, data.aliases),
    kind: kind.id,
    name: data.name,
    data,
    checks,
    slips,
    verdict,
    advice,
    ...(illegal && { illegal }),
    view,
  };
}
