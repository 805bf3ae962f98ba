import { expect, test } from 'vitest';
import { wholePercent } from '../../../src/model/text/wording.ts';

test('a chance in play is a whole percentage, and only what is sure shows as 0 or 100', () => {
  const chances = [0, 0.004, 0.005, 0.657, 0.994, 0.996, 1];
  expect(chances.map(wholePercent)).toEqual(['0%', '<1%', '1%', '66%', '99%', '>99%', '100%']);
});
