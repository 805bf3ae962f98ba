import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { writePack } from '../../src/compiler/pack/pack.ts';
import { runCli } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { SECRET_CONTENT, SPELL, TELLTALE, secretPictures } from '../support/secret-content.ts';

const TYPED = {
  'format.yaml': 'version: 2\n',
  'dresden-d6/sources.yaml': 'us:\n  title: Us\n',
  'Dresden-D6/Spells/Odd Name.YML': `\ufeff# Mine.\r\nName:  "Fuego! / (A#B)"\r\nsource: us\r\n${SPELL}effect: 😀`,
};
const VOCAL = {
  'dresden-d6/tables/components.yaml': 'why: Talk is cheap.\nrows:\n  - { id: vocal, value: -2 }\n',
};

async function table() {
  const cwd = scratch();
  writeFiles(join(cwd, 'ours'), { ...TYPED, ...VOCAL, ...SECRET_CONTENT, ...(await secretPictures()) });
  return { cwd, read: (path: string) => readFileSync(join(cwd, path)) };
}

test('a pack carries entries and sources there and back as they were typed, and names what it leaves out', async () => {
  const { cwd, read } = await table();
  const { stdout } = await runCli(['export', 'ours', '--gm', '--out', 'pack.json'], { cwd });
  for (const name of ['city.mdx', 'docks.jpg', 'components.yaml'])
    expect(stdout).toContain(`${name}  left out`);
  expect((await runCli(['import', 'pack.json', '--out', 'back'], { cwd })).code).toBe(0);
  for (const path of [
    ...Object.keys(TYPED),
    'dresden-d6/spells/tame-lash.yaml',
    'dresden-d6/spells/qzqcurse.yaml',
  ])
    expect(read(`back/${path}`), path).toEqual(read(`ours/${path}`));
});

test("the players' pack holds no secret, and none is written while one is misspelt", async () => {
  const { cwd, read } = await table();
  await runCli(['export', 'ours', '--out', 'pack.json'], { cwd });
  expect(String(read('pack.json'))).toContain('Tame Lash');
  expect(String(read('pack.json')).match(TELLTALE)).toBeNull();
  writeFiles(cwd, { 'ours/dresden-d6/spells/x.yaml': `name: X\n${SPELL}effect: A.\nsecrte: qzq` });
  expect((await runCli(['export', 'ours', '--out', 'next.json'], { cwd })).code).toBe(1);
  expect(existsSync(join(cwd, 'next.json'))).toBe(false);
});

test('an import overwrites nothing, leaves no folder, and keeps the format of the folder', async () => {
  const files = {
    'format.yaml': 'version: 2',
    'dresden-d6/spells/a.yaml': 'name: New',
    'dresden-d6/spells/b.yaml': 'name: B',
    '../spells/c.yaml': '',
    'other/spells/d.yaml': '',
  };
  const cwd = scratch({ 'ours/dresden-d6/spells/A.yml': 'name: Old', 'pack.json': writePack('Ours', files) });
  const { code, stdout } = await runCli(['import', 'pack.json', '--out', 'ours'], { cwd });
  expect(code).toBe(1);
  expect(stdout.match(/^wrote .*/gm)).toEqual(['wrote ours/dresden-d6/spells/b.yaml']);
  expect(stdout.match(/not imported/g)).toHaveLength(3);
  expect(readFileSync(join(cwd, 'ours/dresden-d6/spells/A.yml'), 'utf8')).toBe('name: Old');
});

test("a vault has the table's figures as properties, no secret, and no link that leads nowhere", async () => {
  const { cwd, read } = await table();
  await runCli(['export', 'ours', '--format', 'obsidian', '--out', 'vault.zip'], { cwd });
  const vault = new Map(
    Object.entries(unzipSync(read('vault.zip'))).map(([path, bytes]) => [path, String(Buffer.from(bytes))]),
  );
  expect([...vault].join().match(TELLTALE)).toBeNull();
  // Vocal gives 2 in place of 5.
  expect(parse(vault.get('Dresden D6/Spells/Fuego!.md')!.split('---')[1]!)).toMatchObject({
    difficulty: 17,
    mojo: 6,
  });
  expect(vault.has('Dresden D6/Spells/Fuego! (A B).md')).toBe(true);
  expect(vault.get('Dresden D6/Rules/The city.md')).toContain(
    '](../../Pictures/docks.jpg)\n\nAsk for a [lash](../Spells/Tame%20Lash.md).',
  );

  const words = (text: string) => text.replace(/[^\p{L}\p{N}]/gu, '');
  const links = [...vault].flatMap(([path, text]) =>
    path.endsWith('.md')
      ? [...text.matchAll(/(?<!\\)\]\(([^):]+)\)/g)].map(([, link]) => [path, decodeURI(link!)] as const)
      : [],
  );
  const broken = links.filter(([path, link]) => {
    const [file, heading] = link.split('#');
    const note = vault.get(posix.join(path, '..', file!));
    return (
      !note ||
      (heading &&
        !note
          .match(/^#+ .*/gm)!
          .map(words)
          .includes(words(heading)))
    );
  });
  expect(links.length).toBeGreaterThan(1000);
  expect(broken).toEqual([]);
});
