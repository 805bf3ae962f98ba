/** The site as an Obsidian vault. Its links are plain Markdown, so other editors follow them too. */
import { rulingLink } from '../compiler/links/data-links.ts';
import type { Book, Chapter, Compendium, Entry, Page } from '../model/compendium.ts';
import { effectText } from '../model/house-rule.ts';
import { decoded, isExternal, targetOf, urlOf } from '../model/links.ts';
import type { Site } from '../model/site/site.ts';
import type { System } from '../model/system.ts';
import { blocksOf, chartBlock, sectionBlocks, type Block } from '../model/text/blocks.ts';
import { slugify, numberer } from '../model/text/fold.ts';
import { textIn } from '../model/text/prose.ts';
import { secretSection } from '../model/view.ts';
import { entryNote, frontMatter, markdownBlocks, markdownText, type Addresses } from './markdown.ts';
import { recordOf } from './records.ts';

interface Note {
  /** As links name it. */
  id: string;
  folders: string[];
  name: string;
  page?: Entry | Chapter;
  write(addressOf: Addresses): string;
}

function noteOf(id: string, name: string, blocks: Block[], properties: object = {}): Note {
  const write: Note['write'] = (addressOf) =>
    `${frontMatter({ name, id, ...properties })}\n\n# ${markdownText(name)}\n\n${markdownBlocks(blocks, '#', addressOf)}\n`;
  return { id, folders: [], name, write };
}

function inFolder(folder: string, notes: Note[]): Note[] {
  return notes.map((note) => ({ ...note, folders: [folder, ...note.folders] }));
}

function linkList(notes: readonly Pick<Note, 'id' | 'name'>[]): Block {
  const items = notes.map(({ id, name }): Block[] => [
    { type: 'paragraph', spans: [{ text: name, link: id }] },
  ]);
  return { type: 'list', items };
}

function sections(texts: Record<string, string | undefined>): Block[] {
  return Object.entries(texts).flatMap(([heading, text]) => (text ? sectionBlocks({ heading, text }) : []));
}

function creditOf({ source }: Page, { sources }: Book): Block[] {
  return blocksOf(`Source: ${sources[source]?.credit || sources[source]?.title}`);
}

function entryNoteOf(entry: Entry, book: Book): Note {
  const record = recordOf(entry, book, '/');
  const own = entry.pictures?.find(({ at }) => !at);
  if (own) {
    const picture: Block = { type: 'paragraph', spans: [{ text: own.alt, picture: -1 }] };
    record.blocks = [...sectionBlocks({ heading: 'Picture' }), picture, ...(record.blocks ?? [])];
  }
  const { id, name } = entry;
  return { id, folders: [], name, page: entry, write: (addressOf) => entryNote(record, addressOf) };
}

/** Obsidian takes a link to the first heading with its words. This gives each later one a suffix: " (2)". */
function headingNumberer(title: string): (heading: string) => string {
  const counts = new Map([[slugify(title), 1]]);
  return (heading) => {
    const count = (counts.get(slugify(heading)) ?? 0) + 1;
    counts.set(slugify(heading), count);
    return heading && count > 1 ? ` (${count})` : '';
  };
}

function chapterNote(chapter: Chapter, book: Book): Note {
  const { id, system, title, summary, aliases, part, hidden, secret, body } = chapter;
  const numbered = headingNumberer(title);
  const blocks = [
    ...blocksOf(summary),
    ...(body.blocks ?? []).map((block) =>
      block.type === 'heading'
        ? { ...block, spans: [...block.spans, { text: numbered(textIn(block.spans)) }] }
        : block,
    ),
    ...(secret ? sectionBlocks(secretSection(secret)) : []),
    ...creditOf(chapter, book),
  ];
  const properties = { aliases, system, part, tags: [`${system}/rules`], ...(hidden && { hidden }) };
  return { ...noteOf(id, title, blocks, properties), page: chapter };
}

function houseRulesNote({ system, houseRules = [] }: Book): Note {
  const blocks = houseRules.flatMap((rule) => [
    linkList([{ id: rule.link, name: rule.title }]),
    ...blocksOf(`${rule.why ?? ''}\n${effectText(rule)}`),
  ]);
  return noteOf(`${system}/our-table`, 'Our table', blocks);
}

/** A note for each entry, chapter, chart, ruling and term, one that lists each folder, and first one that lists those. */
function systemNotes(system: System, { books, entries, chapters }: Compendium): Note[] {
  const book = books.find((each) => each.system === system.id);
  if (!book) return [];
  const folder = (id: string, name: string, notes: Note[]): Note[] =>
    notes.length > 0 ? [noteOf(`${system.id}/${id}`, name, [linkList(notes)]), ...inFolder(name, notes)] : [];
  const own = <Each extends Page>(pages: Each[], id: string): Each[] =>
    pages.filter((page) => page.id.startsWith(`${system.id}/${id}/`));
  const charts = Object.values(book.tables).map((chart) =>
    noteOf(`${system.id}/tables/${chart.id}`, chart.title, [chartBlock(chart), ...blocksOf(chart.note)]),
  );
  const rulings = book.rulings.map(({ id, title, book: says, ruling, why, house }) => {
    const decided = { [house ? 'At our table' : 'Our ruling']: ruling, Why: house?.stock ? house.why : why };
    const blocks = sections({ 'The book': says, ...decided });
    return noteOf(`${system.id}/${rulingLink(id)}`, `${id} ${title}`, blocks);
  });
  const terms = book.terms.map(({ slug, name, definition, see, aliases = [] }) => {
    const blocks = blocksOf(see ? `${definition}\n[The rule in full](${see})` : definition);
    return noteOf(`${system.id}/glossary/${slug}`, name, blocks, { aliases });
  });
  const rules = own(chapters, 'rules').map((each) => chapterNote(each, book));
  const notesOf = (kind: string): Note[] => own(entries, kind).map((entry) => entryNoteOf(entry, book));
  const folders = [
    book.houseRules?.length ? [houseRulesNote(book)] : [],
    ...system.kinds.map(({ id, plural }) => folder(id, plural, notesOf(id))),
    folder('rules', 'Rules', rules),
    folder('tables', 'Charts', charts),
    folder('rulings', 'Rulings', rulings),
    folder('glossary', 'Glossary', terms),
  ];
  const lists = linkList(folders.flatMap(([list]) => list ?? []));
  const home = noteOf(system.id, system.name, [...blocksOf(system.summary), lists]);
  return [home, ...inFolder(system.name, folders.flat())];
}

/** Disks take 255 bytes, and a letter may need four. */
const LONGEST_NAME = 60;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Without the signs that Obsidian or some disk refuses. */
function fileName(name: string): string {
  const plain = name.replace(/[*"\\/<>:|?#^[\]%\s\p{Cc}]+/gu, ' ').replace(/^[ .]+/, '');
  const short = [...plain]
    .slice(0, LONGEST_NAME)
    .join('')
    .replace(/[ .]+$/, '');
  return short.replace(/\p{Surrogate}/gu, '\uFFFD').replace(WINDOWS_DEVICE, '$&_') || 'Untitled';
}

function encoded(address: string): string {
  return address.replace(
    /[\s()<>|\\]/g,
    (sign) => ({ '(': '%28', ')': '%29' })[sign] ?? encodeURIComponent(sign),
  );
}

function relative(from: string, to: string): string {
  const [folders, parts] = [from.split('/').slice(0, -1), to.split('/')];
  let shared = 0;
  while (shared < folders.length && folders[shared] === parts[shared]) shared++;
  return encoded('../'.repeat(folders.length - shared) + parts.slice(shared).join('/'));
}

/** Obsidian finds a heading by its words. */
function headingIn({ page, name }: Note, anchor: string = ''): string {
  const numbered = headingNumberer(name);
  const passages = page?.body?.passages ?? [];
  const headings = passages.map(({ heading }) => heading + numbered(heading));
  const words = headings[passages.findIndex((each) => each.anchor === decoded(anchor))];
  return words ? `#${encoded(words.replace(/[#|^:%[\]\\\s]+/g, ' ').trim())}` : '';
}

/** By their paths in the vault: each note's text, and each picture's file. */
export function vaultOf(
  compendium: Compendium,
  systems: readonly System[],
  site: Site,
): Record<'notes' | 'pictures', Map<string, string>> {
  // Paths must differ even on a disk that ignores letter case.
  const numbered = numberer(' ', (path) => path.normalize().toLowerCase());
  const placed = systems
    .flatMap((system) => systemNotes(system, compendium))
    .map((note) => ({ note, path: `${numbered([...note.folders, note.name].map(fileName).join('/'))}.md` }));
  const byId = new Map(
    placed.flatMap((each) => [each.note.id, ...(each.note.page?.formerIds ?? [])].map((id) => [id, each])),
  );
  const pictures = new Map<string, string>();
  // Numbered, since the author's name for a picture may give a secret away.
  for (const { file } of placed.flatMap(({ note }) => note.page?.pictures ?? []))
    if (!pictures.has(file)) pictures.set(file, `Pictures/Picture ${pictures.size + 1}.webp`);

  const addressesIn =
    (note: Note, from: string): Addresses =>
    ({ link, picture }) => {
      if (picture !== undefined) {
        const shown = note.page?.pictures?.find(({ at }) => (at?.[0] ?? -1) === picture);
        return shown && relative(from, pictures.get(shown.file) ?? '');
      }
      if (link === undefined || isExternal(link)) return link && encoded(link);
      const [system = ''] = note.id.split('/');
      const target = targetOf(link.startsWith('#') ? note.id + link : link, system, site.systems);
      const id = target.id.replace(/^([^/]+\/)charts$/, '$1tables').replace(/^([^/]+\/)errata$/, '$1rulings');
      const found = byId.get(id);
      if (found) return relative(from, found.path) + headingIn(found.note, target.anchor);
      return site.origin && encoded(site.origin + urlOf(target, site.base));
    };
  return {
    notes: new Map(placed.map(({ note, path }) => [path, note.write(addressesIn(note, path))])),
    pictures: new Map([...pictures].map(([file, path]) => [path, file])),
  };
}
