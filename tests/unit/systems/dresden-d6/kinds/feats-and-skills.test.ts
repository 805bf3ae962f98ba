import { expect, test } from 'vitest';
import { SKILLS } from '../../../../../src/systems/dresden-d6/notation/dice-and-skills.ts';
import { checkFiles, entryOf } from '../../../../support/content.ts';

test.each([
  ['magically-sensitive', { requires: [], elements: 0, skills: 0, 'mojo-dice': 4 }],
  ['apprentice-wizard', { requires: ['magically-sensitive'], elements: 2, skills: 2 }],
  ['focused-practitioner', { elements: 1, skills: 2, 'fixed-skills': ['evocation'] }],
  ['sorcerer', { requires: ['magically-sensitive'], elements: 2, skills: 3, 'focus-items': 2 }],
  ['wizard', { requires: ['magically-sensitive', 'apprentice-wizard'], elements: 3, skills: 4 }],
])('the feat %s grants what the book says', (slug, grants) => {
  expect(entryOf(`dresden-d6/feats/${slug}`).data).toMatchObject(grants);
});

test('a feat that requires an unknown feat is refused at that line', () => {
  const { diagnostics } = checkFiles({
    'dresden-d6/feats/warden.yaml': 'name: Warden\ndescription: A lawman.\nrequires: Wizzard',
  });
  expect(diagnostics).toMatchObject([
    { severity: 'error', line: 3, hint: expect.stringContaining('wizard') },
  ]);
});

test('a feat cannot fix more skills than it gives', () => {
  const { diagnostics } = checkFiles({
    'dresden-d6/feats/seer.yaml':
      'name: Seer\ndescription: Sees.\nskills: 1\nfixed-skills: Divination, Wards',
  });
  expect(diagnostics).toMatchObject([{ code: 'too-many-fixed-skills', expected: 2 }]);
});

test.each(SKILLS)('the skill $label has an entry that leads to what it is used for', ({ id, label }) => {
  const { name, view } = entryOf(`dresden-d6/skills/${id}`);
  const list = { 'craft-item': 'focus-items/', potions: 'potions/' }[id as string] ?? `spells/?skill=${id}`;
  expect(name).toBe(label);
  expect(view.stats.at(-1)?.value).toContain(`(${list})`);
});
