import type { Entry } from './compendium.ts';
import { plainText } from './text/prose.ts';

/** How much of a summary a row shows. */
export const SUMMARY_LENGTH = 100;

function mainText({ view: { lead, sections }, body }: Entry): string {
  const texts = [
    sections.find(({ heading }) => heading === 'Effect')?.text,
    lead,
    ...(body?.passages.map(({ text }) => text) ?? []),
    ...sections.flatMap(({ text, items = [] }) => [text, ...items.map((item) => item.text)]),
  ];
  return texts.find((text) => text?.trim()) ?? '';
}

/** What an entry does: its `summary`, or else as many of its first sentences as fit a row, and at least one. */
export function summaryText(entry: Entry): string {
  if (entry.data.summary) return entry.data.summary;
  const [paragraph = ''] = plainText(mainText(entry)).trim().split('\n');
  const ends = [...paragraph.matchAll(/[.!?…]["”’)]?(?= |$)/g)].map(
    ({ index, 0: end }) => index + end.length,
  );
  return paragraph.slice(0, ends.findLast((end) => end <= SUMMARY_LENGTH) ?? ends[0]).replace(/^- /, '');
}
