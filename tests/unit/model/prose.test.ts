import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { linksIn, plainText, spansOf } from '../../../src/model/text/prose.ts';

const shown = (line: string) =>
  spansOf(line)
    .map(({ text, bold, italic, link }) => {
      const marks = `${bold ? 'b' : ''}${italic ? 'i' : ''}${link ? `@${link}` : ''}`;
      return marks ? `<${marks} ${text}>` : text;
    })
    .join('');

test.each([
  ['This is **very** hot.', 'This is <b very> hot.'],
  ['*Fuego!* he said, _twice_.', '<i Fuego!> he said, <i twice>.'],
  ['***Both***, and __bold__', '<bi Both>, and <b bold>'],
  ['**a *b* c**', '<b a ><bi b><b  c>'],
  ['**Range:** far ("*very*")', '<b Range:> far ("<i very>")'],
  ['un**believ**able', 'un<b believ>able'],
  ['これは*熱い*です', 'これは<i 熱い>です'],
  [
    '*see [Fuego](spells/fuego)* and [**it**](spells/a_b_)',
    '<i see ><i@spells/fuego Fuego> and <b@spells/a_b_ it>',
  ],
  ['*costs 5*3 Mojo*', '<i costs 5*3 Mojo>'],
])('%s has its emphasis', (line, expected) => {
  expect(shown(line)).toBe(expected);
});

test.each([
  '5*3*2',
  '2**3**4',
  '5 * 3 * 2',
  '(2+3)*4*(5+1)',
  'dice*3 or range*2',
  'snake_case_name and _private',
  'Fill in ____ and ____.',
  'Cost* and range* vary',
  '**never closed',
  'https://example.org/_a_/b',
  '<b>HTML</b> and `code`',
])('%s stays text', (line) => {
  expect(spansOf(line)).toEqual([{ text: line }]);
  expect(plainText(line)).toBe(line);
});

test('emphasis ends with its line, and a link that it cuts is still one link', () => {
  expect(plainText('*a\nb* and **c**')).toBe('*a\nb* and c');
  expect(linksIn('[a *b* c](spells/x)')).toEqual(['spells/x']);
});

test('nothing but signs of emphasis is ever taken out of a line', async () => {
  const line = fc.string({
    unit: fc.constantFrom('*', '**', '_', ' ', 'a', '5', '.', '(', ')', '火'),
    maxLength: 30,
  });
  const bare = (text: string) => text.replace(/[*_]/g, '');
  await fc.assert(
    fc.property(line, (text) => bare(plainText(text)) === bare(text)),
    { seed: 1, numRuns: 2000 },
  );
});
