/** The links that a file holds, and their check. */
import type { Step } from '../../model/derivation.ts';
import type { Place } from '../../model/diagnostic.ts';
import type { Check } from '../../model/figure.ts';
import type { Reference } from '../../model/system.ts';
import { linksIn } from '../../model/text/prose.ts';
import type { View } from '../../model/view.ts';
import { TOP } from '../content-file.ts';
import type { SourceFile } from '../content-path.ts';
import { textsIn } from '../field-path.ts';
import { Input } from '../input.ts';
import { unsafeLink, type LinkIndex } from './link-index.ts';

export function rulingLink(ruling: string): string {
  return `rulings/${ruling.toLowerCase()}`;
}

/** The links in all the prose of a file's data. */
export function proseLinks(data: unknown): Reference[] {
  return textsIn(data, '](').flatMap(({ text, path }) => linksIn(text).map((link) => ({ link, path })));
}

/** All the links of a file that is no page. */
export function linksOf({ references, data }: Input): Reference[] {
  return [...references, ...proseLinks(data)];
}

/** The links to the rules and rulings that steps or checks depend on. */
export function citedBy(parts: readonly Pick<Step, 'rule' | 'ruling'>[]): string[] {
  return parts.flatMap(({ rule, ruling }) => [rule || [], ruling ? rulingLink(ruling) : []].flat());
}

/** The links that an engine and a view add to an entry's page. */
export function derivedLinks(
  checks: readonly Check[],
  { lead, stats, sections, actions = [] }: View,
): Set<string> {
  return new Set([
    ...citedBy(checks.flatMap((check) => [check, ...check.derivation.steps])),
    ...stats.flatMap(({ tags = [] }) => tags.flatMap(({ link }) => link || [])),
    // A tool's query is the entry's own, and has no bearing on where the link leads.
    ...actions.map(({ link }) => link.split(/[?#]/, 1)[0] ?? link),
    ...proseLinks([lead, stats, sections]).map(({ link }) => link),
  ]);
}

/** Records a file's links, reports the bad ones, and says whether all hold. With no index, any safe link does. */
export function checkLinks(
  { id, input }: SourceFile,
  links: readonly (Reference | { link: string; place: Place })[],
  index: LinkIndex | undefined,
): boolean {
  let allHold = true;
  for (const each of links) {
    if (input.isFull) return false;
    const outcome = index?.follow(each.link, id) ?? unsafeLink(each.link) ?? each.link;
    if (typeof outcome === 'string') {
      input.links.add(outcome);
      continue;
    }
    allHold = false;
    // A view repeats the links of its entry's prose, with no place of their own.
    const isRepeat = input.diagnostics.some(({ message }) => message === outcome.message);
    if ('path' in each) input.report({ ...outcome, path: each.path });
    else if (!isRepeat || each.place !== TOP) input.reportAt(each.place, outcome);
  }
  return allHold;
}
