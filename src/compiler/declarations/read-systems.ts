/** Finds the systems of a site: those in code, with any kinds that their folders declare, and each `system.yaml`. */
import { kindSchema, systemSchema, type KindDeclaration } from '../../model/declaration.ts';
import { errorAt, hasErrors, type Diagnostic } from '../../model/diagnostic.ts';
import { groupBy } from '../../model/group-by.ts';
import type { System } from '../../model/system.ts';
import type { Tables } from '../../model/table.ts';
import { slugify } from '../../model/text/fold.ts';
import { chartErrors, chartUses, systemFrom, withKinds, type ChartUse } from '../../rules/declared/system.ts';
import { LIMITS, type ContentFile } from '../content-file.ts';
import { BOOK_FOLDERS } from '../content-path.ts';
import { ParsedFile } from '../parsed-file.ts';
import { remembered } from '../remembered.ts';
import { readChart } from '../site/read-chart.ts';
import { checkChartNames, checkKind, checkValues, type Refuse } from './check-kind.ts';

/** The site's own addresses within a system, and beside the systems. */
const TAKEN_IN_A_SYSTEM = [...BOOK_FOLDERS, 'tools', 'charts', 'errata', 'our-table', 'constructor'];
export const TAKEN_BY_THE_SITE = [
  ...TAKEN_IN_A_SYSTEM,
  ...'404 about api card compare contribute offline packs pagefind print schemas'.split(' '),
];

/** A file, with the names in its path as ids. `folder` is empty at the top of a system's folder. */
interface Placed {
  file: ContentFile;
  system: string;
  folder: string;
  /** Empty unless it is a YAML file, and no deeper than a folder of the system. */
  slug: string;
}

export interface Systems {
  systems: System[];
  /** The files that can be checked against them. */
  files: ContentFile[];
  diagnostics: Diagnostic[];
}

function placed(file: ContentFile): Placed {
  const parts = file.path.split('/');
  const name = /^(.*)\.ya?ml$/is.exec(parts.pop() ?? '')?.[1] ?? '';
  const [system = '', folder = '', deeper] = parts.map(slugify);
  return { file: { ...file }, system, folder, slug: deeper === undefined ? slugify(name) : '' };
}

const isSystemFile = ({ system, folder, slug }: Placed): boolean =>
  system !== '' && !folder && slug === 'system';

/** Reads the declarations in one system's folder, stage by stage. A stage with an error is the last. */
class SystemReader {
  readonly #all: Placed[];
  readonly #inputs: ParsedFile[] = [];

  constructor(all: Placed[]) {
    this.#all = all;
  }

  /** A sound file's warnings come later, when it is checked with the rest of the content. */
  get diagnostics(): Diagnostic[] {
    return this.#inputs.flatMap(({ diagnostics }) => (hasErrors(diagnostics) ? diagnostics : []));
  }

  #in(folder: string): Placed[] {
    return this.#all.filter((each) => each.folder === folder && each.slug);
  }

  /** Parses a file whose name, or whose folder's name, is `id` in the site's addresses. */
  #open({ file, folder }: Placed, id: string, taken: readonly string[]): ParsedFile {
    const input = new ParsedFile(file);
    const hint = `Rename the ${folder ? 'file' : 'folder'}.`;
    if (new TextEncoder().encode(id).length > LIMITS.slugLength)
      input.report(errorAt([], 'bad-file-name', 'The name is too long for an address.', hint));
    if (taken.includes(id))
      input.report(errorAt([], 'name-taken', `The name "${id}" is in use on the site already.`, hint));
    this.#inputs.push(input);
    return input;
  }

  /** The system before its kinds are declared. `taken` are the ids that a new one cannot have. */
  base(coded: System | undefined, taken: readonly string[]): System | undefined {
    let base = coded;
    const [kind] = this.#in('kinds');
    for (const each of this.#all.filter(isSystemFile)) {
      const id = each.system;
      const input = this.#open(each, id, base ? [id] : taken);
      const fields = input.readAs(systemSchema);
      const hint = `Add a file such as ${id}/kinds/spells.yaml, with "name: Spell" and its "fields".`;
      if (!kind && !base) input.report(errorAt([], 'no-kinds', 'A system needs a kind of entry.', hint));
      if (fields) base ??= systemFrom({ id, ...fields, isOwn: each.file.layer === 'added' });
    }
    if (!base && kind && this.#inputs.length === 0) {
      const message = `The folder "${kind.system}" declares a kind of entry, but is no system.`;
      const hint = `Add ${kind.system}/system.yaml, with the game's name, as in "name: Runecraft".`;
      this.#open(kind, '', []).report(errorAt([], 'no-system', message, hint));
    }
    if (base?.declaration?.isOwn) for (const { file } of this.#all) file.declares = true;
    return this.diagnostics.length > 0 ? undefined : base;
  }

  #kinds(taken: string[]): Map<KindDeclaration, Refuse> {
    const kinds = new Map<KindDeclaration, Refuse>();
    for (const [index, each] of this.#in('kinds').entries()) {
      const input = this.#open(each, each.slug, taken);
      taken.push(each.slug);
      if (index === LIMITS.kinds) {
        const message = `A system may declare at most ${LIMITS.kinds} kinds.`;
        input.report(errorAt([], 'too-large', message, 'Leave some out.'));
        break;
      }
      const fields = input.readAs(kindSchema);
      if (!fields || hasErrors(input.diagnostics)) continue;
      const kind = { id: each.slug, ...fields };
      const refuse: Refuse = (...error) => input.report(errorAt(...error));
      checkKind(kind, refuse);
      kinds.set(kind, refuse);
    }
    return kinds;
  }

  /** Reads charts as the site will, under the schemas that `system` has for them. */
  #tables(system: System, charts: Placed[], uses: ChartUse[] = []): Tables {
    const tables: Tables = {};
    for (const each of charts) {
      const { slug } = each;
      const input = this.#open(each, slug, ['constructor']);
      if (hasErrors(input.diagnostics)) continue;
      const table = readChart(input, slug, system.charts?.[slug]);
      if (!table) continue;
      tables[slug] = table;
      for (const { code, row, message, hint } of chartErrors(table, uses))
        input.report(errorAt(['rows', row], code, message, hint));
    }
    return tables;
  }

  withKinds(base: System, systemIds: readonly string[]): System | undefined {
    const refusers = this.#kinds([...TAKEN_IN_A_SYSTEM, ...systemIds, ...base.kinds.map(({ id }) => id)]);
    if (this.diagnostics.length > 0) return undefined;
    const kinds = [...refusers.keys()];
    const uses = kinds.flatMap(chartUses);
    const names = this.#in('tables').map(({ slug }) => slug);
    // The first file of a name is the chart. A later one is a table's house rule.
    const charts = this.#in('tables').filter(
      ({ slug }, index) =>
        names.indexOf(slug) === index && (base.declaration ?? uses.some(({ chart }) => chart === slug)),
    );
    for (const { file } of charts) file.declares = true;
    const passes = (check: (kind: KindDeclaration, refuse: Refuse) => void): boolean => {
      if (this.diagnostics.length === 0) for (const [kind, refuse] of refusers) check(kind, refuse);
      return this.diagnostics.length === 0;
    };

    // Names are checked before numbers, so that a misspelt cell is one error, and not one for each row.
    const typed = this.#tables(base, charts);
    if (!passes((kind, refuse) => checkChartNames(kind, typed, [...new Set(names)], refuse)))
      return undefined;
    const tables = this.#tables(withKinds(base, kinds, typed), charts, uses);
    if (!passes((kind, refuse) => checkValues(kind, tables, refuse))) return undefined;
    // Kinds that are as they were keep all that is remembered of their entries.
    const inputs = [JSON.stringify(base.declaration) ?? base, JSON.stringify([kinds, tables])];
    return remembered(`kinds ${base.id}`, inputs, () => withKinds(base, kinds, tables));
  }
}

/** `coded` are the systems that the site includes from code. The result has them in the site's order. */
export function readSystems(files: readonly ContentFile[], coded: readonly System[]): Systems {
  const folders = groupBy(files.map(placed), ({ system }) => system);
  const codedIds = coded.map(({ id }) => id);
  const ids = [...new Set([...codedIds, ...folders.keys()])];
  const systemIds = ids.filter((id) => codedIds.includes(id) || folders.get(id)?.some(isSystemFile));
  // A link that starts with a system's id leaves its own system, so no kind can share that id.
  const taken = [...TAKEN_BY_THE_SITE, ...coded.flatMap(({ kinds }) => kinds.map(({ id }) => id))];

  function read(id: string, all: Placed[]): Systems {
    const reader = new SystemReader(all);
    const base = reader.base(coded[codedIds.indexOf(id)], taken);
    const system = base && reader.withKinds(base, systemIds);
    const { diagnostics } = reader;
    if (diagnostics.length === 0)
      return { systems: system ? [system] : [], files: all.map(({ file }) => file), diagnostics };
    // What rests on a faulty declaration is not checked, or one slip would give an error on every entry.
    const builtIn = all.filter(({ file }) => file.layer === 'built-in');
    const rest = builtIn.length < all.length ? read(id, builtIn) : { systems: [], files: [] };
    return { ...rest, diagnostics };
  }

  const each = ids.map((id) => read(id, folders.get(id) ?? []));
  return {
    systems: each.flatMap(({ systems }) => systems).sort((one, other) => one.order - other.order),
    files: each.flatMap((one) => one.files),
    diagnostics: each.flatMap(({ diagnostics }) => diagnostics),
  };
}
