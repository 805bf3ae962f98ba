import { spellOut, sumOf } from '../model/derivation.ts';
import { blocksOf, sectionBlocks, type Block } from '../model/text/blocks.ts';
import { groupedBy, plainText, spansOf, textIn, type Span } from '../model/text/prose.ts';
import { VERDICT_WORDING } from '../model/verdict-wording.ts';
import type { CheckRecord, EntryRecord } from './records.ts';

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

/** A check on one line: "Difficulty 14 (adds up): base 5 + ...". */
function workingLine(check: CheckRecord): string {
  const { label, effective, printed, computed, verdict, steps, reason, stock, tableSteps } = check;
  const figures = verdict === 'erratum' ? `: it prints ${printed}, but its charts add up to ${computed}` : '';
  const working = spellOut({ total: computed ?? 0, steps });
  const audit = `(${VERDICT_WORDING[verdict].label.toLowerCase()}${figures}): ${working}.${reason ? ` ${plainText(reason)}` : ''}`;
  const played = `${label} ${effective ?? 'unknown'}`;
  if (tableSteps)
    return `${played} at our table: ${spellOut(sumOf(tableSteps))}. By the book, ${stock ?? effective} ${audit}`;
  return `${played}${stock === undefined ? '' : ` at our table, ${stock} by the book`} ${audit}`;
}

/** Blocks that stand under a heading of this depth: `#` or `##`. */
export function markdownBlocks(blocks: readonly Block[], depth: string, addressOf?: Addresses): string {
  const line = (spans: Span[]): string => markdownLine(spans, addressOf);
  const inner = (each: Block[]): string => markdownBlocks(each, depth, addressOf);
  const item = (mark: string, text: string): string =>
    mark + text.replace(/\n(?=.)/g, `\n${' '.repeat(mark.length)}`);
  const written = blocks.map((block) => {
    switch (block.type) {
      case 'heading':
        return `${depth}${'#'.repeat((block.depth ?? 2) - 1)} ${line(block.spans)}`;
      case 'paragraph':
        return line(block.spans);
      case 'table':
        return [block.head.map(line), block.head.map(() => '---'), ...block.rows.map((row) => row.map(line))]
          .map((cells) => `| ${cells.join(' | ')} |`)
          .join('\n');
      case 'list':
        return block.items
          .map((each, index) =>
            item(block.start === undefined ? '- ' : `${block.start + index}. `, inner(each)),
          )
          .join('\n');
      case 'parts':
        return block.parts
          .map(({ name, badge, blocks }) => {
            const title = line(badge ? [...name, { text: ` (${badge})` }] : name);
            const gap = blocks[0]?.type === 'paragraph' ? ' ' : '\n\n';
            return item('- ', blocks[0] ? `${title}:${gap}${inner(blocks)}` : title);
          })
          .join('\n\n');
    }
  });
  return written.join('\n\n');
}

function noteOf(record: EntryRecord, depth: string, addressOf?: Addresses): string {
  const { name, view, checks, slips, source, blocks = [] } = record;
  const more = blocks[0] && blocks[0].type !== 'heading' ? sectionBlocks({ heading: 'More' }) : [];
  const working = [
    ...checks.map(workingLine),
    ...slips.map(({ message, reason }) => `${message} ${plainText(reason)}`),
  ];
  return [
    `${depth} ${markdownText(name)}`,
    record.illegal && `**Not allowed at our table.** ${markdownText(record.illegal.join(' '))}`,
    markdownBlocks(blocksOf(view.lead), depth, addressOf),
    view.stats
      .map(({ label, value, figure }) => {
        const { stock } = checks.find(({ key }) => key === figure) ?? {};
        const beside = stock === undefined ? '' : ` (our table; book ${stock})`;
        return `- **${markdownText(label)}:** ${markdownLine(spansOf(value), addressOf)}${beside}`;
      })
      .join('\n'),
    markdownBlocks([...view.sections.flatMap(sectionBlocks), ...more, ...blocks], depth, addressOf),
    working[0] && `${depth}# How it adds up`,
    ...working.map((line) => `- ${markdownText(line)}`),
    `Source: ${markdownText(source.credit || source.title)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function asMarkdown(records: readonly EntryRecord[], title: string): string {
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
  const about = { name, aliases, id, system, kind, tags: [`${system}/${kind}`] };
  const head = frontMatter({ ...about, ...view.facets, ...figures, ...(data.hidden && { hidden: true }) });
  return `${head}\n\n${noteOf(record, '#', addressOf)}\n`;
}
