import { type Block } from '../model/text/blocks.ts';
import { plainText, textIn } from '../model/text/prose.ts';
import { blockText, recordBlocks, type TextFormat } from './block-text.ts';
import type { EntryRecord } from './records.ts';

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
  for (const block of recordBlocks(record)) {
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

export function asCsv(records: readonly EntryRecord[]): string {
  const rows = records.map((record) => new Map(CSV_GROUPS.flatMap((cellsOf) => cellsOf(record))));
  const headings = [
    ...new Set(CSV_GROUPS.flatMap((cellsOf) => records.flatMap(cellsOf)).map(([heading]) => heading)),
  ];
  const lines = [headings, ...rows.map((row) => headings.map((heading) => row.get(heading)))];
  // The byte-order mark tells Excel that the file is UTF-8.
  return `\uFEFF${lines.map((cells) => `${cells.map(csvCell).join(',')}\r\n`).join('')}`;
}
