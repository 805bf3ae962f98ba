import { expect, test } from 'vitest';
import { EntryWorking } from '../../src/components/entry/entry-working.tsx';
import { staticHtml } from '../../src/components/static-html.ts';
import { comparisonOf } from '../../src/model/verdict-wording.ts';
import { recordOf } from '../../src/output/records.ts';
import { entryOf } from '../support/content.ts';

test.each([
  [
    { verdict: 'erratum', printed: 20, computed: 6, effective: 20 },
    'Use the book’s 20. Its charts add up to 6.',
  ],
  [
    { verdict: 'erratum', printed: 3, computed: 6, effective: 6 },
    'Use 6. The book prints 3, but its charts add up to 6.',
  ],
  [
    { verdict: 'erratum', printed: 20, computed: 6, effective: 23, stock: 20, tableSteps: [] },
    'At our table, use 23. The book prints 20, but its charts add up to 6.',
  ],
  [
    { verdict: 'unverifiable', printed: 7, computed: null, effective: 7 },
    'Use the book’s 7. Its sum has a part missing.',
  ],
  [
    { verdict: 'unverifiable', printed: null, computed: null, effective: null },
    'The book gives no number, and none can be added up.',
  ],
  [{ verdict: 'verified', printed: 14, computed: 14, effective: 14 }, ''],
  [{ verdict: 'computed', printed: null, computed: 14, effective: 14 }, ''],
] as const)('a reader is told which number to use only where there is doubt: %j', (check, sentence) => {
  expect(comparisonOf(check)).toBe(sentence);
});

test('only an entry from a book gets a verdict, and only on the numbers that the book prints', () => {
  const verdicts = (printed: boolean) => {
    const sources = { rulebook: { title: 'Any', credit: '', printed } };
    const record = recordOf(entryOf('dresden-d6/spells/fuego'), { sources }, '/');
    return [...staticHtml(EntryWorking, { record }).matchAll(/class="verdict (\w+)"/g)].map(([, id]) => id);
  };
  expect(verdicts(true)).toEqual(['inferred', 'verified']);
  expect(verdicts(false)).toEqual([]);
});
