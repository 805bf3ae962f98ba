import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { RELEASE_1 } from './release-1.ts';

const TABLE = join(RELEASE_1, 'table/content');
const ELEMENTS = ['Fire', 'Air', 'Earth', 'Water', 'Spirit'];
const SKILLS = ['Evocation', 'Alteration', 'Conjuration', 'Divination', 'Enchantment'];

/** The first release's table has one entry of every kind, and those stay valid for good. */
const models = globSync('*/*/*.yaml', { cwd: TABLE })
  .map((path) => ({ folder: path.split(sep, 2).join('/'), text: readFileSync(join(TABLE, path), 'utf8') }))
  .filter(({ folder }) => !/\/glossary$|^dresden-d6\/spells$/.test(folder));

// The one kind that came later.
models.push({ folder: 'dresden-d6/characters', text: 'name: Model\nfeats: Magically Sensitive\nmojo: 9\n' });

function spell(element: string, skill: string, dice: number) {
  const text = `name: Model\nskill: ${skill}\nelements: [${element}]\ndice: ${dice}D\neffect: A test.\n`;
  return { folder: 'dresden-d6/spells', text };
}

// Fifty sort first, which fills a page of a list before any spell of the book.
const spells = ELEMENTS.flatMap((element) =>
  SKILLS.flatMap((skill) => [spell(element, skill, 2), spell(element, skill, 7)]),
);

function file(name: string, source: string, { folder, text }: (typeof models)[number]) {
  const path = `${folder}/${name.toLowerCase().replaceAll(' ', '-')}.yaml`;
  return [path, text.replace(/^name: .*/, `name: ${name}\nsource: ${source}`)] as const;
}

/**
 * Entries of every kind that sort first and last, by their paths in a content folder. The tests' content and site
 * always hold them, so a test that counts entries or takes the first fails for its author and not for a contributor.
 */
export const ADDED_ENTRIES: Record<string, string> = Object.fromEntries([
  ...models.map((model) => file('A Aardvark', 'homebrew', model)),
  ...spells.map((model, at) => file(`A Aardvark ${101 + at}`, at % 2 ? 'homebrew' : 'ours', model)),
  ...[...models, spell('Earth', 'Evocation', 3)].map((model) => file('Zyzzyva', 'ours', model)),
]);
