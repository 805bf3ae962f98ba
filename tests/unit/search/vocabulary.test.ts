import { expect, test } from 'vitest';
import { checkFiles } from '../../support/content.ts';

const FILE = 'dresden-d6/search/ours.yaml';

test('phrases and links are kept as typed, and one line may hold several synonyms', () => {
  const { compendium, diagnostics } = checkFiles({
    [FILE]: 'Synonyms:\n  Wild Die: oddball, red one\nasks:\n  rules/casting#components: must I hum\n',
  });
  expect(diagnostics).toEqual([]);
  const { synonyms, asks } = compendium.books[0]!.vocabulary;
  expect(synonyms).toContainEqual({ word: 'Wild Die', others: ['oddball', 'red one'] });
  expect(asks).toContainEqual({ link: 'rules/casting#components', questions: ['must I hum'] });
});

test('an ask that leads nowhere is reported on the line of its link', () => {
  const { diagnostics } = checkFiles({
    [FILE]: 'asks:\n  tools/odds: [my chances]\n  rules/casting#componets:\n    - must I hum\n',
  });
  expect(diagnostics).toMatchObject([
    { code: 'dangling-link', line: 3, hint: 'Did you mean "#components"?' },
  ]);
});

test('a misspelt field is refused', () => {
  expect(checkFiles({ [FILE]: 'synonims:\n  veil: [unseen]' }).diagnostics).toMatchObject([
    { code: 'unknown-field', line: 1 },
  ]);
});
