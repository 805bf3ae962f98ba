import { slugify } from '../model/text/fold.ts';
import { groupedBy, plainText, spansOf, textIn, type Span } from '../model/text/prose.ts';
import { textsOf, workingLine, type EntryRecord } from './records.ts';

export type ExportFormat = 'json' | 'markdown' | 'csv';

export interface Exported {
  name: string;
  type: string;
  text: string;
}

/** Escapes all that Markdown, HTML or Obsidian's own syntax would act on. A bullet stays a bullet. */
function markdownText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>#|~$&%=^]/g, '\\$&')
    .replace(/^(-{2,}|\+)/, '\\$1');
}

/** Markdown takes signs for emphasis only where they touch a word. */
function between(signs: string, text: string): string {
  return text.replace(/\S(.*\S)?/s, (words) => signs + words + signs);
}

function markdownLine(spans: Span[]): string {
  const italics = (group: Span[]): string =>
    between(group[0]?.italic ? '*' : '', markdownText(textIn(group)));
  return groupedBy(spans, 'bold')
    .map((group) => between(group[0].bold ? '**' : '', groupedBy(group, 'italic').map(italics).join('')))
    .join('');
}

/** JSON is YAML too, and needs no guess at what must be quoted. */
function frontMatter(properties: Record<string, unknown>): string {
  const lines = Object.entries(properties).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  return ['---', ...lines, '---'].join('\n');
}

function noteOf(record: EntryRecord, depth: string): string {
  const { name, view, checks, slips, source } = record;
  const working = [
    ...checks.map(workingLine),
    ...slips.map(({ message, reason }) => `${message} ${plainText(reason)}`),
  ];
  const texts = [
    ...textsOf(record),
    ...(working.length > 0
      ? [{ heading: 'Working', lines: working.map((line) => [{ text: `- ${line}` }]) }]
      : []),
  ];
  return [
    `${depth} ${markdownText(name)}`,
    markdownLine(spansOf(view.lead ?? '')),
    view.stats
      .map(({ label, value }) => `- **${markdownText(label)}:** ${markdownLine(spansOf(value))}`)
      .join('\n'),
    ...texts.flatMap(({ heading, lines }) => [
      `${depth}# ${markdownText(heading)}`,
      lines.map(markdownLine).join('\n\n'),
    ]),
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
  const { name, aliases, id, system, kind, view, checks } = only;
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
  });
  return `${head}\n\n${noteOf(only, '#')}\n`;
}

/** A spreadsheet runs a cell that starts with one of these signs; an apostrophe before it keeps it text. */
function csvCell(value: string | number | null | undefined): string {
  if (typeof value !== 'string') return String(value ?? '');
  const inert = value.replace(/(^|[;\t\r\n])(?=\s*[=+\-@＝＋－＠])/g, "$1'");
  return `"${inert.replaceAll('"', '""')}"`;
}

type Cell = [heading: string, value: string | number | null];

/** The groups of columns, from left to right. Entries differ in which columns of a group they fill. */
const CSV_GROUPS: ((record: EntryRecord) => Cell[])[] = [
  ({ name }) => [['Name', name]],
  ({ checks }) => checks.map(({ label, effective }) => [label, effective]),
  ({ view }) =>
    view.stats.filter(({ figure }) => !figure).map(({ label, value }) => [label, plainText(value)]),
  ({ view }) => [['Description', plainText(view.lead ?? '')]],
  (record) =>
    textsOf(record).map(({ heading, lines }) => [
      heading,
      lines.map((line) => textIn(line).replace(/^- /, '• ')).join('\n'),
    ]),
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
