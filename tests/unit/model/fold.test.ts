import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, slugFor, slugify, unmarkedSlug } from '../../../src/model/text/fold.ts';

test.each([
  ['Harry’s Épée', 'harrys-epee'],
  ['Мой', 'мой'],
  ['Мои', 'мои'],
  ['불꽃', '불꽃'],
  ['आग का गोला', 'आग-का-गोला'],
  ['น้ำแข็ง', 'น้ำแข็ง'],
  ['ガラスの盾', 'ガラスの盾'],
  ['ｶﾞﾗｽ', 'ガラス'],
  ['كرة أرض', 'كرة-أرض'],
  ['Φωτιά', 'φωτια'],
  ['Fire ❤️ Ice', 'fire-ice'],
])('%s has the slug %s, composed or not', (name, slug) => {
  expect([slugify(name), slugify(name.normalize('NFD'))]).toEqual([slug, slug]);
});

test('text is compared without the marks that writers leave out, and with all others', () => {
  expect(['Ёж', 'نَار', 'Мой', 'आगे'].map(fold)).toEqual(['еж', 'نار', 'мой', 'आगे']);
});

const names = fc.string({ unit: fc.constantFrom(...'aÉ й И-’불꽃कािंน้ำガかأَΣά1❤️𠀋'), maxLength: 120 });

test('a slug is composed, is its own slug, and makes a file name that any disk takes', async () => {
  await fc.assert(
    fc.property(names, (name) => {
      const slug = slugify(name);
      expect([slug.normalize(), slugify(slug), slugify(name.normalize('NFD'))]).toEqual([slug, slug, slug]);
      expect(Buffer.byteLength(`${slugFor(name)}-99.yaml`)).toBeLessThanOrEqual(255);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the slug that a name had when all marks were dropped follows from its present one', async () => {
  const earlier = (name: string) =>
    name
      .normalize('NFKD')
      .replace(/[\p{M}'‘’`´]/gu, '')
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '');
  await fc.assert(
    fc.property(names, (name) => unmarkedSlug(slugify(name)) === earlier(name).normalize()),
    { seed: 1, numRuns: 500 },
  );
});
