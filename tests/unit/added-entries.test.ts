import { expect, test } from 'vitest';
import { ADDED_ENTRIES } from '../support/added-entries.ts';
import { builtInCompendium, checkFiles } from '../support/content.ts';
import { released } from '../support/release-1.ts';

const { kinds } = released<{ kinds: object }>('api');

test.each(Object.keys(kinds))('the other tests run with entries added around the book’s in %s', (folder) => {
  const entries = builtInCompendium().entries.filter(({ id }) => id.startsWith(`${folder}/`));
  const places = (holds: (entry: (typeof entries)[number]) => boolean) =>
    entries.flatMap((entry, at) => (holds(entry) ? at : []));
  const added = places(({ id }) => `${id}.yaml` in ADDED_ENTRIES);
  const printed = places(({ source }) => source === 'rulebook');
  expect(added.length).toBeGreaterThan(1);
  expect(added[0]).toBeLessThan(Math.min(...printed));
  expect(added.at(-1)).toBeGreaterThan(Math.max(...printed));
});

test('the added entries are valid contributions', () => {
  const { diagnostics } = checkFiles({ ...ADDED_ENTRIES, 'format.yaml': 'version: 2' });
  expect(diagnostics.filter(({ code }) => code !== 'replaces-built-in')).toEqual([]);
});
