import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { siteFile } from '../../../src/astro/publishing/site-files.ts';
import { writeSitemap } from '../../../src/astro/publishing/sitemap.ts';
import { recordAt, recordOf } from '../../../src/output/records.ts';
import { checkFiles, entryOf } from '../../support/content.ts';
import { scratch } from '../../support/scratch.ts';
import { checkToy } from '../../support/toy-system.ts';

const spell = (name: string, more = '') =>
  `name: ${name}\nskill: Evocation\nelements: [Fire]\ndice: 6D\neffect: A flame.\n${more}`;
const charm = (name: string, more = '') => `name: ${name}\nknots: 2\n${more}`;

describe.each([1, 2])('in format %i', (version) => {
  const { compendium, diagnostics } = checkFiles({
    'format.yaml': `version: ${version}`,
    'dresden-d6/spells/Мой.yaml': spell('Мой'),
    'dresden-d6/spells/Мои.yaml': spell('Мои'),
    ['dresden-d6/spells/불꽃.yaml'.normalize('NFD')]: spell('불꽃'),
    'dresden-d6/spells/ガラス.yaml': spell('ガラス'),
    'dresden-d6/spells/lash.yaml': spell('Lash', 'formerly: [Old Whip.yaml, rope]'),
    'dresden-d6/spells/user.yaml': spell(
      'User',
      'note: See [a](spells/old-whip#working), [b](spells/カラス), [c](spells/Мои).',
    ),
    'dresden-d6/potions/brew.yaml': 'name: Brew\nspell: rope\neffect: It burns.',
    'dresden-d6/feats/gift.yaml': 'name: Gift\ndescription: A feat.\nformerly: knack',
    'dresden-d6/feats/mastery.yaml': 'name: Mastery\ndescription: A feat.\nrequires: Knack',
    'dresden-d6/glossary/whip.yaml': 'name: Whip\ndefinition: A [rope](spells/rope).\nsee: spells/rope',
    'dresden-d6/rules/duels.mdx': '---\ntitle: Duels\nformerly: fights\n---\n\nUse [it](spells/rope).',
  });
  const entry = (link: string) => entryOf(`dresden-d6/${link}`, compendium);

  test('names that differ only by a mark have ids of their own, and a decomposed file name is composed', () => {
    expect(diagnostics).toEqual([]);
    expect(['мой', 'мои', '불꽃'].map((slug) => entry(`spells/${slug}`).name)).toEqual([
      'Мой',
      'Мои',
      '불꽃',
    ]);
  });

  test('the id that a name had without its marks leads to it, unless another entry holds that id', () => {
    expect(entry('spells/ガラス').formerIds).toEqual(['dresden-d6/spells/カラス']);
    expect(entry('spells/мой').formerIds).toBeUndefined();
  });

  test('links in prose, fields, terms and chapters lead straight to the present id', () => {
    expect(entry('spells/user').data).toMatchObject({
      note: 'See [a](spells/lash#working), [b](spells/ガラス), [c](spells/Мои).',
    });
    expect(entry('potions/brew').data).toMatchObject({ spell: 'spells/lash' });
    expect(entry('feats/mastery').data).toMatchObject({ requires: ['gift'] });
    expect(compendium.books[0]!.terms.find(({ slug }) => slug === 'whip')).toMatchObject({
      definition: 'A [rope](spells/lash).',
      see: 'spells/lash',
    });
    expect(compendium.chapters.find(({ slug }) => slug === 'duels')).toMatchObject({
      formerIds: ['dresden-d6/rules/fights'],
      body: { movedLinks: { 'spells/rope': 'spells/lash' } },
    });
    expect(
      entry('spells/lash')
        .backlinks.first.map(({ name }) => name)
        .sort(),
    ).toEqual(['Brew', 'Duels', 'User']);
  });

  test('a stored id finds its record, whether it is a former one or decomposed', () => {
    const records = compendium.entries.map((each) => recordOf(each, compendium.books[0]!, '/'));
    const names = ['rope', '불꽃'.normalize('NFD'), 'none'].map(
      (slug) => recordAt(`dresden-d6/spells/${slug}`, records)?.name,
    );
    expect(names).toEqual(['Lash', '불꽃', undefined]);
  });
});

test.each([
  ['luck', 'former-id-taken', 'is still the id of another file'],
  ['second', 'former-id-taken', "is this file's present id"],
  ['old', 'former-id-taken', 'is already a former id of "toy/charms/first"'],
  ['火'.repeat(90), 'former-id-taken', 'at most 255 bytes'],
  ['bells/old', 'invalid-value', 'is not the name of a file'],
])('"formerly: %s" is an error at that value', (slug, code, message) => {
  const { diagnostics, places } = checkToy({
    'toy/charms/first.yaml': charm('First', 'formerly: old'),
    'toy/charms/second.yaml': charm('Second', `formerly: ${slug}`),
  });
  expect(places).toEqual([`toy/charms/second.yaml:3:11 ${code}`]);
  expect(diagnostics[0]).toMatchObject({ severity: 'error', message: expect.stringContaining(message) });
});

test("a table's file takes over the former id of a built-in entry, with a finding on that file alone", () => {
  const { compendium, places } = checkToy(
    { 'toy/charms/old.yaml': charm('Old') },
    { 'toy/charms/new.yaml': charm('New', 'formerly: old') },
  );
  expect(places).toEqual(['toy/charms/old.yaml:1:1 former-id-taken']);
  expect(entryOf('toy/charms/new', compendium).formerIds).toBeUndefined();
});

test('the sitemap lists the present address alone', () => {
  const { compendium } = checkToy({ 'toy/charms/new.yaml': charm('New', 'formerly: old') });
  const folder = scratch();
  const files = ['new', 'old'].map((slug) => siteFile(`toy/charms/${slug}/index.html`, ''));
  const site = { title: 'T', origin: 'https://example.org', base: '/a/', branch: 'main', systems: ['toy'] };
  writeSitemap(folder, files, site, entryOf('toy/charms/new', compendium).formerIds!);
  expect(readFileSync(join(folder, 'sitemap.xml'), 'utf8').match(/(?<=<loc>)[^<]+/g)).toEqual([
    'https://example.org/a/toy/charms/new/',
  ]);
});
