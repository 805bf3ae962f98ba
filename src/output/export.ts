import { spellOut, sumOf } from '../model/derivation.ts';
import { blocksOf, sectionBlocks, type Block } from '../model/text/blocks.ts';
import { slugify } from '../model/text/fold.ts';
import { groupedBy, plainText, spansOf, textIn, type Span } from '../model/text/prose.ts';
import { blockText, type TextFormat } from './block-text.ts';
import type { CheckRecord, EntryRecord } from './records.ts';

export type ExportFormat = 'json' | 'markdown' | 'csv';

export interface Exported {
  name: string;
  type: string;
  text: string;
}

/** Escapes all that Markdown, HTML or Obsidian's own syntax would act on. */
export function markdownText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#|~$&%=^]/g, '\\$&')
    .replace(/^(-{2,}|- |\+)/, '\\$1');
}

/** Markdown takes signs for emphasis only where they touch a word. */
function between(signs: string, text: string): string {
  return text.replace(/\S(.*\S)?/s, (words) => signs + words + signs);
}

function emphasised(spans: Span[]): string {
  const italics = (group: Span[]): string =>
    between(group[0]?.italic ? '*' : '', markdownText(textIn(group)));
  return groupedBy(spans, 'bold')
    .map((group) => between(group[0].bold ? '**' : '', groupedBy(group, 'italic').map(italics).join('')))
    .join('');
}

/** Where a link or a picture leads in a set of notes. One that leads nowhere stays as its words. */
export type Addresses = (span: Span) => string | undefined;

function markdownLine(spans: Span[], addressOf?: Addresses): string {
  if (!addressOf) return emphasised(spans);
  const parts = groupedBy(spans, 'link')
    .flatMap((group) => groupedBy(group, 'picture'))
    .map((group) => {
      const address = addressOf(group[0]);
      // An exclamation mark before a link would make it a picture.
      if (!address) return emphasised(group).replace(/!$/, '\\!');
      return `${group[0].picture === undefined ? '' : '!'}[${emphasised(group)}](${address})`;
    });
  return parts.join('').replace(/\\!$/, '!');
}

/** JSON is YAML too, and needs no guess at what must be quoted. */
export function frontMatter(properties: Record<string, unknown>): string {
  const lines = Object.entries(properties).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ['---', ...lines, '---'].join('\n');
}

/** A check on one line: "Difficulty 14 (verified): base 5 + ...". */
function workingLine(check: CheckRecord): string {
  const { label, effective, printed, computed, verdict, steps, reason, fitted, stock, tableSteps } = check;
  const figures = verdict === 'erratum' ? `: printed ${printed}, computed ${computed}` : '';
  const working = spellOut({ total: computed ?? 0, steps });
  const audit = `(${verdict}${fitted ? ', fitted' : ''}${figures}): ${working}.${reason ? ` ${plainText(reason)}` : ''}`;
  const played = `${label} ${effective ?? 'unknown'}`;
  if (tableSteps)
    return `${played} at our table: ${spellOut(sumOf(tableSteps))}. By the book, ${stock ?? effective} ${audit}`;
  return `${played}${stock === undefined ? '' : ` at our table, ${stock} by the book`} ${audit}`;
}

/** A record's sections, then its body. All of it stands under headings. */
function textOf({ view, blocks = [] }: EntryRecord): Block[] {
  const more = blocks[0] && blocks[0].type !== 'heading' ? sectionBlocks({ heading: 'More' }) : [];
  return [...view.sections.flatMap(sectionBlocks), ...more, ...blocks];
}

function markdownTable([head = [], ...rows]: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** Blocks that stand under a heading of this depth. */
export function markdownFormat(depth: string, addressOf?: Addresses): TextFormat {
  return {
    line: (spans) => markdownLine(spans, addressOf),
    heading: (text, level = 2) => `${depth}${'#'.repeat(level - 1)} ${text}`,
    bullet: '- ',
    gap: '\n\n',
    table: markdownTable,
  };
}

function noteOf(record: EntryRecord, depth: string, addressOf?: Addresses): string {
  const { name, view, checks, slips, source } = record;
  const format = markdownFormat(depth, addressOf);
  const working = [
    ...checks.map(workingLine),
    ...slips.map(({ message, reason }) => `${message} ${plainText(reason)}`),
  ];
  return [
    `${depth} ${markdownText(name)}`,
    record.illegal && `**Not allowed at our table.** ${markdownText(record.illegal.join(' '))}`,
    blockText(blocksOf(view.lead), format),
    view.stats
      .map(({ label, value, figure }) => {
        const { stock } = checks.find(({ key }) => key === figure) ?? {};
        const beside = stock === undefined ? '' : ` (our table; book ${stock})`;
        return `- **${markdownText(label)}:** ${format.line(spansOf(value))}${beside}`;
      })
      .join('\n'),
    blockText(textOf(record), format),
    working[0] && format.heading('Working'),
    ...working.map((line) => `- ${markdownText(line)}`),
    `Source: ${markdownText(source.credit || source.title)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

function asMarkdown(records: readonly EntryRecord[], title: string): string {
  const [only] = records;
  if (!only || records.length > 1) {
    const head = frontMatter({ title, entries: records.map(({ id }) => id) });
    return `${[head, `# ${markdownText(title)}`, ...records.map((record) => noteOf(record, '##'))].join('\n\n')}\n`;
  }
  return entryNote(only);
}

/** One entry, with its facets and figures as properties. */
export function entryNote(record: EntryRecord, addressOf?: Addresses): string {
  const { name, aliases, id, system, kind, view, checks, data } = record;
  const figures = Object.fromEntries(checks.map(({ key, effective }) => [key, effective]));
  const head = frontMatter({
    name,
    aliases,
    id,
    system,
    kind,
    tags: [`${system}/${kind}`],
    ...view.facets,
    ...figures,
    ...(data.hidden && { hidden: true }),
  });
  return `${head}\n\n${noteOf(record, '#', addressOf)}\n`;
}

/** A spreadsheet runs a cell that starts with one of these signs; an apostrophe before it keeps it text. */
function csvCell(value: string | number | null | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const inert = value.replace(/(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])/g, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}

type Cell = [heading: string, value: string | number | null];

const PLAIN: TextFormat = {
  line: textIn,
  heading: (text) => text,
  bullet: '• ',
  gap: '\n',
  table: (rows) => rows.map((cells) => cells.join(' | ')).join('\n'),
};

/** A column for each heading. */
function textCells(record: EntryRecord): Cell[] {
  const columns = new Map<string, Block[]>();
  let column: Block[] = [];
  for (const block of textOf(record)) {
    if (block.type !== 'heading') column.push(block);
    else columns.set(textIn(block.spans), (column = columns.get(textIn(block.spans)) ?? []));
  }
  return [...columns].map(([heading, blocks]) => [heading, blockText(blocks, PLAIN)]);
}

/** The groups of columns, from left to right. Entries differ in which columns of a group they fill. */
const CSV_GROUPS: ((record: EntryRecord) => Cell[])[] = [
  ({ name }) => [['Name', name]],
  ({ checks }) => checks.map(({ label, effective }) => [label, effective]),
  ({ view }) =>
    view.stats.filter(({ figure }) => !figure).map(({ label, value }) => [label, plainText(value)]),
  ({ checks }) =>
    checks.flatMap(({ label, stock }): Cell[] =>
      stock === undefined ? [] : [[`${label}, by the book`, stock]],
    ),
  ({ illegal }) => (illegal ? [['Not allowed at our table', illegal.join(' ')]] : []),
  ({ view }) => [['Description', plainText(view.lead ?? '')]],
  textCells,
  ({ verdict, source, id }) => [
    ['Verdict', verdict],
    ['Source', source.title],
    ['Id', id],
  ],
];

function asCsv(records: readonly EntryRecord[]): string {
  const rows = records.map((record) => new Map(CSV_GROUPS.flatMap((cellsOf) => cellsOf(record))));
  const headings = [
    ...new Set(CSV_GROUPS.flatMap((cellsOf) => records.flatMap(cellsOf)).map(([heading]) => heading)),
  ];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row.get(heading)))];
  // The byte-order mark tells Excel that the file is UTF-8.
  return `\uFEFF${lines.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}

/** A file of the given entries. `title` names it. */
export function exportOf(records: readonly EntryRecord[], format: ExportFormat, title: string): Exported {
  const name = slugify(title) || 'entries';
  if (format === 'markdown')
    return { name: `${name}.md`, type: 'text/markdown', text: asMarkdown(records, title) };
  if (format === 'csv') return { name: `${name}.csv`, type: 'text/csv', text: asCsv(records) };
  return { name: `${name}.json`, type: 'application/json', text: `${JSON.stringify(records, null, 2)}\n` };
}
