import { errorAt, warningAt } from '../../model/diagnostic.ts';
import type { EntryFields } from '../../model/fields/entry-fields.ts';
import type { Check } from '../../model/figure.ts';
import type { Found } from '../../model/system.ts';
import { slugify } from '../../model/text/fold.ts';
import type { SourceFile } from '../content-path.ts';
import { checkFigures, type CheckedFigures } from '../entry/check-figures.ts';
import { describeEntry } from '../entry/describe-entry.ts';
import { validateEntry, type EntryRules, type ValidEntry } from '../entry/validate-entry.ts';
import { Input } from '../input.ts';
import type { SiteIndex } from './site-index.ts';

/**
 * Warns of a name that a built-in entry has: a table knows its own names, but not all of ours.
 * To be called before the entries join the site.
 */
function reportNamesakes(entries: ReadonlyMap<string, ValidEntry>, site: SiteIndex): void {
  const keyOf = (id: string, name: string): string =>
    id.slice(0, id.lastIndexOf('/') + 1) + (slugify(name) || name);
  const holders = new Map<string, string>();
  for (const { id, name } of site.entries.values()) if (!entries.has(id)) holders.set(keyOf(id, name), id);
  // Of two built-in files, the one that is named after its entry keeps the name.
  const builtIn = [...entries].filter(([, { input }]) => input.file.layer === 'built-in');
  for (const [id, { data }] of builtIn) {
    const key = keyOf(id, data.name);
    if (key === id || !holders.has(key)) holders.set(key, id);
  }

  for (const [id, { input, kind, data }] of entries) {
    const holder = holders.get(keyOf(id, data.name)) ?? id;
    if (holder === id) continue;
    const mayReplace = input.file.layer === 'added';
    const message = `A built-in ${kind.name.toLowerCase()}, "${holder}", has this name too. Lists and search will show both.`;
    const hint = `Give this one a name of its own.${mayReplace ? ` To replace the built-in one, name the file ${holder.split('/').at(-1)}.yaml.` : ''}`;
    input.report(warningAt(['name'], 'same-name', message, hint));
  }
}

const MOST_NAMED = 8;

function reportRequirementCircles(entries: ReadonlyMap<string, ValidEntry>, site: SiteIndex): void {
  const dataOf = (id: string): EntryFields | undefined => (entries.get(id) ?? site.entries.get(id))?.data;

  /** The shortest chain of requirements that leads from `first` to `last`, with both ends. */
  function chain(first: string, last: string, { kind }: ValidEntry): string[] | undefined {
    const chains = new Map([[first, [first]]]);
    for (const [id, ids] of chains) {
      if (id === last) return ids;
      const data = dataOf(id);
      for (const { link } of (data && kind.requirements?.(data)) ?? []) {
        const next = site.links.idOf(link, id);
        // Only the ends of a long chain are named.
        if (!chains.has(next))
          chains.set(
            next,
            ids.length < MOST_NAMED ? [...ids, next] : [...ids.slice(0, MOST_NAMED - 2), '', next],
          );
      }
    }
    return undefined;
  }

  for (const [id, entry] of entries) {
    const { input, kind, data } = entry;
    for (const { link, path } of kind.requirements?.(data) ?? []) {
      const names = chain(site.links.idOf(link, id), id, entry)?.map((each) => dataOf(each)?.name ?? '…');
      if (!names) continue;
      const message = `No character can ever take this: ${data.name} requires ${names.join(', which requires ')}.`;
      input.report(errorAt(path, 'circular-requirement', message, 'Remove one of the requirements.'));
    }
  }
}

function reportCircle({ input, kind, data }: ValidEntry, link: string, name: string): void {
  if (input.diagnostics.some(({ code }) => code === 'circular-link')) return;
  const path = kind.references?.(data).find((each) => each.link === link)?.path ?? [];
  const message = `This entry's figures rest on those of ${name}, which rest on this entry's.`;
  input.report(errorAt(path, 'circular-link', message, 'Remove one of the links.'));
}

/**
 * The stages of `compileEntry`, over a whole folder. An engine may ask for another entry's fields or figures,
 * so all are validated first, and each is evaluated on first demand.
 */
export function compileEntries(files: readonly SourceFile[], site: SiteIndex): void {
  const entries = new Map<string, ValidEntry>();
  const broken = new Set<string>();
  for (const file of files) {
    const { id, kind, input } = file;
    if (!kind) continue;
    const valid = input.guard(() => validateEntry({ ...file, kind }, site.rulesFor(id)));
    if (valid) entries.set(id, valid);
    else broken.add(id);
  }
  reportNamesakes(entries, site);
  reportRequirementCircles(entries, site);

  const results = new Map<ValidEntry, CheckedFigures | undefined>();
  const underWay = new Set<ValidEntry>();

  function figuresOf(entry: ValidEntry): CheckedFigures | undefined {
    if (results.has(entry)) return results.get(entry);
    // Set first, so that two entries that ask for one another find no figures rather than loop.
    results.set(entry, undefined);
    const { id, kind, data, input, linksHold } = entry;
    if (!linksHold || kind.references?.(data).some(({ link }) => broken.has(site.links.idOf(link, id))))
      return;
    underWay.add(entry);
    const checked = input.guard(() => checkFigures(entry, folderRules(entry)));
    underWay.delete(entry);
    results.set(entry, checked);
    return checked;
  }

  function folderRules(entry: ValidEntry): EntryRules {
    const rules = site.rulesFor(entry.id);
    const find = (link: string): Found | undefined => {
      const other = entries.get(site.links.idOf(link, entry.id));
      if (!other) return rules.find(link);
      const { name } = other.data;
      // Only figures can go round in a circle, so they are worked out when asked for, and not before.
      return {
        name,
        data: other.data,
        get checks(): Check[] {
          if (underWay.has(other)) reportCircle(entry, link, name);
          return figuresOf(other)?.checks ?? [];
        },
      };
    };
    return { ...rules, find };
  }

  for (const [id, valid] of entries) {
    const checked = figuresOf(valid);
    const entry = checked && valid.input.guard(() => describeEntry(valid, checked, folderRules(valid)));
    if (entry) site.entries.set(id, entry);
  }
  followReplacements(files, site);
}

/**
 * Works out again each built-in entry that uses one which a table has replaced, such as a caster who has that spell.
 * One that prints a figure is left as it is, since its verdict is about the book.
 */
function followReplacements(files: readonly SourceFile[], site: SiteIndex): void {
  const ids = new Set(files.flatMap(({ id, input }) => (input.file.layer === 'built-in' ? [] : id)));
  for (const file of ids.size > 0 ? site.builtIn : []) {
    const { id, kind, input } = file;
    const old = site.entries.get(id);
    if (old?.origin.layer !== 'built-in' || old.checks.some(({ printed }) => printed !== null)) continue;
    if (!kind?.references?.(old.data).some(({ link }) => ids.has(site.links.idOf(link, id)))) continue;
    // A copy, so that nothing is reported in a file that the table cannot edit.
    compileEntries([{ ...file, input: new Input(input.file, input.data) }], site);
    Object.assign(site.entries.get(id) ?? old, { body: old.body, pictures: old.pictures });
  }
}
