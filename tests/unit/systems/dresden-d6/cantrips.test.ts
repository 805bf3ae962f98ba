import { expect, test } from 'vitest';
import { compileFields } from '../../../../src/compiler/compile-fields.ts';
import { spells } from '../../../../src/systems/dresden-d6/kinds/spells.ts';
import { rulesetOf } from '../../../support/content.ts';

const CANDLES = { name: 'Candles', skill: 'Evocation', elements: 'Fire', cantrip: 'yes', difficulty: '3' };

const compiled = (change: Record<string, string | undefined> = {}) =>
  compileFields({ ...CANDLES, ...change }, 'dresden-d6/spells/candles.yaml', {
    kind: spells,
    ruleset: rulesetOf('dresden-d6'),
  });

test.each([
  [{}, 3],
  [{ difficulty: '5', cantrip: 'Yes', mojo: '0' }, 5],
  [{ difficulty: '4', vocal: 'Flick', gestures: 'yes', focus: 'yes', duration: '1 minute' }, 4],
])('a cantrip with %o keeps its difficulty of %i and costs no Mojo', (change, difficulty) => {
  const { entry, diagnostics } = compiled(change);
  expect(diagnostics).toEqual([]);
  expect(entry?.checks.map(({ effective }) => effective)).toEqual([difficulty, 0]);
  expect(entry?.view.facets).toMatchObject({ cantrip: ['Cantrip'], mojo: 0 });
});

test.each([
  [{ difficulty: '2' }, 'is 3 to 5, not 2'],
  [{ difficulty: '6' }, 'is 3 to 5, not 6'],
  [{ difficulty: undefined }, 'agreed difficulty'],
  [{ dice: '2D' }, 'cannot have "dice"'],
  [{ mojo: '1' }, 'give 0'],
  [{ cantrip: 'no' }, 'effect dice'],
])('a cantrip with %o is refused, with the cause', (change, cause) => {
  const errors = compiled(change).diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
});
