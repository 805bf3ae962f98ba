import type { Source } from '../../model/compendium.ts';
import { errorAt } from '../../model/diagnostic.ts';
import type { EntryFields } from '../../model/fields/entry-fields.ts';
import type { Context, Kind } from '../../model/system.ts';
import type { Ruleset } from '../../model/table.ts';
import { didYouMean } from '../../model/text/near-miss.ts';
import { oncePerRuleset } from '../../rules/ruleset.ts';
import { stockRuleset } from '../../rules/stock.ts';
import { withCells } from '../cells.ts';
import { TOP, bareError } from '../content-file.ts';
import type { SourceFile } from '../content-path.ts';
import { withSafeRenames } from '../fixes.ts';
import { checkLinks, proseLinks, rulingLink } from '../links/data-links.ts';
import { withPresentLinks } from '../links/former-ids.ts';
import { danglingLink, type LinkIndex } from '../links/link-index.ts';

const DEFAULT_SOURCE = 'homebrew';

/** Every system has these. */
export const COMMON_SOURCES: Record<string, Source> = {
  [DEFAULT_SOURCE]: { title: 'Homebrew', credit: 'Written by a player. It is in no rulebook.' },
  ours: {
    title: 'Our example',
    credit: 'Written for this compendium by a language model, as an example. It is in no rulebook.',
  },
};

/**
 * The source that a file credits, reported if the system has none of that id.
 * The files of a table's own game are that game's rules, and not a player's additions to someone else's.
 */
export function checkSource(
  { system, input }: SourceFile,
  source: string = input.file.declares ? system.id : DEFAULT_SOURCE,
  sources: Record<string, Source> = COMMON_SOURCES,
): string {
  // A person who starts from one of our files copies this line with it. A model wrote only what is built in.
  const isCopy = input.file.layer === 'added' || 'author' in Object(input.data);
  if (source === 'ours' && isCopy) return DEFAULT_SOURCE;
  if (Object.hasOwn(sources, source)) return source;
  const hint = `${didYouMean(source, Object.keys(sources)) ?? ''} A new source goes in ${system.id}/sources.yaml.`;
  input.report(errorAt(['source'], 'unknown-source', `There is no source "${source}".`, hint.trim()));
  return DEFAULT_SOURCE;
}

/** What an entry is checked against. */
export interface EntryRules extends Pick<Context, 'ruleset' | 'find'> {
  /** Left out, only `homebrew` and `ours`. */
  sources?: Record<string, Source>;
  /** Every page of the site. Left out, typed links are looked up with `find`, and those in prose need only be safe. */
  links?: LinkIndex;
  /** With no `links`: where a link leads, if its entry has been given another id, as a pack's are. */
  presentLink?: (link: string) => string;
}

export type EntryFile = SourceFile & { kind: Kind };

/** An entry that has passed its schema. */
export interface ValidEntry extends EntryFile {
  data: EntryFields;
  source: string;
  isPrinted: boolean;
  /** False where a typed link leads nowhere, so that no figure can be worked out. */
  linksHold: boolean;
}

export const schemasFor = oncePerRuleset((ruleset: Ruleset) =>
  oncePerRuleset((kind: Kind) => kind.schema(ruleset)),
);

/** Where a file's fields are those of another kind, one diagnostic says so in place of one for each field. */
function cleanFields({ system, kind, input }: EntryFile, rules: EntryRules): EntryFields | undefined {
  if (input.data === undefined) return undefined;
  const schemaOf = schemasFor(input.file.layer === 'built-in' ? stockRuleset(rules.ruleset) : rules.ruleset);
  const result = input.validate(schemaOf(kind));
  const other =
    result.diagnostics.some(({ code }) => code === 'unknown-field') &&
    system.kinds.find((each) => schemaOf(each).safeParse(input.data).success);
  if (other) {
    const message = `The file lies among the ${kind.plural.toLowerCase()}, but its fields are those of ${other.plural.toLowerCase()}.`;
    input.reportAt(TOP, bareError('wrong-folder', message, `Move it to ${system.id}/${other.id}/.`));
    return undefined;
  }
  for (const diagnostic of withSafeRenames(result, input.data, schemaOf(kind), kind, rules))
    input.report(diagnostic);
  return withCells(result.value, rules.ruleset.tables, input);
}

/** Takes an entry through its kind's schema, and checks its links and its source. */
export function validateEntry(file: EntryFile, rules: EntryRules): ValidEntry | undefined {
  const { id, kind, input } = file;
  const { links } = rules;
  const data = cleanFields(file, rules);
  checkLinks(file, proseLinks(input.data), links);
  if (!data) return undefined;
  for (const [key, { ruling }] of Object.entries(data.audit ?? {})) {
    if (ruling) checkLinks(file, [{ link: rulingLink(ruling), path: ['audit', key, 'ruling'] }], links);
  }
  const references = kind.references?.(data) ?? [];
  const unfound = links ? [] : references.filter(({ link }) => !rules.find(link));
  for (const { link, path } of unfound) input.report({ ...danglingLink(link), path });
  const present = links ? (link: string): string => links.presentLink(link, id) : rules.presentLink;
  const presentId = rules.presentLink?.(id) ?? id;
  const linksHold = unfound.length === 0 && checkLinks(file, references, links);
  const source = checkSource(file, data.source, rules.sources);
  return {
    ...file,
    id: presentId,
    slug: presentId.slice(presentId.lastIndexOf('/') + 1),
    linksHold,
    data: present ? withPresentLinks(data, references, present) : data,
    source,
    isPrinted: rules.sources?.[source]?.printed ?? false,
  };
}
