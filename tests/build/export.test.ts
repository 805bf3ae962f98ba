import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { encodePicture } from '../../src/astro/content/picture-files.ts';
import { zipOf } from '../../src/cli/files.ts';
import { writePack } from '../../src/compiler/pack/pack.ts';
import { callCli } from '../support/cli.ts';
import { scratch, writeFiles } from '../support/scratch.ts';
import { SECRET_CONTENT, SPELL, TELLTALE, picture, secretPictures } from '../support/secret-content.ts';

const TYPED = {
  'format.yaml': 'version: 2\n',
  'dresden-d6/sources.yaml': 'us:\n  title: Us\n',
  'Dresden-D6/Spells/Odd Name.YML': `\ufeff# Mine.\r\nName:  "Fuego! / (A#B)"\r\nsource: us\r\n${SPELL}effect: 😀`,
};
const VOCAL = {
  'dresden-d6/tables/components.yaml': 'why: Talk is cheap.\nrows:\n  - { id: vocal, value: -2 }\n',
};

async function table() {
  const cwd = scratch({ 'spellcraft.config.yaml': 'systems: dresden-d6' });
  writeFiles(join(cwd, 'ours'), { ...TYPED, ...VOCAL, ...SECRET_CONTENT, ...(await secretPictures()) });
  return { cwd, read: (path: string) => readFileSync(join(cwd, path)) };
}

test('a pack carries entries and sources there and back as they were typed, and names what it leaves out', async () => {
  const { cwd, read } = await table();
  const { stdout } = await callCli(['export', 'ours', '--gm', '--out', 'pack.json'], { cwd });
  for (const name of ['city.mdx', 'docks.jpg', 'components.yaml'])
    expect(stdout).toContain(`${name}  left out`);
  expect((await callCli(['import', 'pack.json', '--out', 'back'], { cwd })).code).toBe(0);
  for (const path of [...Object.keys(TYPED), 'dresden-d6/spells/qzqcurse.yaml'])
    expect(read(`back/${path}`), path).toEqual(read(`ours/${path}`));
});

test("the players' pack holds no secret, and none is written while one is misspelt", async () => {
  const { cwd, read } = await table();
  await callCli(['export', 'ours', '--out', 'pack.json'], { cwd });
  expect(String(read('pack.json'))).toContain('Tame Lash');
  expect(String(read('pack.json')).match(TELLTALE)).toBeNull();
  writeFiles(cwd, { 'ours/dresden-d6/spells/x.yaml': `name: X\n${SPELL}effect: A.\nsecrte: qzq` });
  expect((await callCli(['export', 'ours', '--out', 'next.json'], { cwd })).code).toBe(1);
  expect(existsSync(join(cwd, 'next.json'))).toBe(false);
});

test.each(['pack', 'obsidian'])('a %s replaces an earlier export, and no other file', async (format) => {
  const cwd = scratch({
    'ours/format.yaml': 'version: 3',
    'notes.md': 'Mine.',
    'spellcraft.config.yaml': 'systems: witchgates',
  });
  const exportTo = (out: string) => callCli(['export', 'ours', '--format', format, '--out', out], { cwd });
  expect([(await exportTo('out')).code, (await exportTo('out')).code]).toEqual([0, 0]);
  expect(await exportTo('notes.md')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"notes.md" is already there'),
  });
  expect(readFileSync(join(cwd, 'notes.md'), 'utf8')).toBe('Mine.');
});

test("a table's packs share an id only if it has given its address, and no other table's has that id", async () => {
  const exported = async (cwd: string, ...flags: string[]) => {
    expect((await callCli(['export', 'content', '--out', 'pack.json', ...flags], { cwd })).code).toBe(0);
    return JSON.parse(readFileSync(join(cwd, 'pack.json'), 'utf8')) as { id?: string; revised: string };
  };
  const tableAt = (setting: string) =>
    scratch({ 'spellcraft.config.yaml': setting, 'content/format.yaml': 'version: 3' });
  const ours = tableAt('repository: https://github.com/ann/table');
  const [first, second] = [await exported(ours), await exported(ours)];
  expect([second.id, second.revised > first.revised]).toEqual([first.id, true]);
  const others = [await exported(ours, '--gm'), await exported(tableAt('site: https://bob.example/table/'))];
  expect(new Set([first.id, ...others.map(({ id }) => id), undefined]).size).toBe(4);
  expect((await exported(tableAt(''))).id).toBeUndefined();
});

test('a zip says that it was made on Unix, so that unzip reads its names as UTF-8', () => {
  const zip = Buffer.from(zipOf([['é.md', new Uint8Array()]]));
  expect(zip[zip.indexOf('PK\x01\x02') + 5]).toBe(3);
});

test.each(['jpeg', 'png', 'webp'] as const)(
  'a turned %s comes out upright and without metadata, and a damaged one is an error',
  async (type) => {
    const bytes = await picture(2560, 1440)
      .withExif({ IFD0: { Artist: 'qzq' } })
      .withMetadata({ orientation: 6 })
      .toFormat(type)
      .toBuffer();
    const cwd = scratch({
      'spellcraft.config.yaml': 'systems: witchgates',
      'content/witchgates/rules/maps.mdx': `---\ntitle: Maps\n---\n![A](whole.${type}) ![B](cut.${type})`,
      [`content/witchgates/rules/whole.${type}`]: bytes,
      [`content/witchgates/rules/cut.${type}`]: bytes.subarray(0, -20),
    });
    const { width, height, exif } = await sharp(
      await encodePicture(join(cwd, `content/witchgates/rules/whole.${type}`)),
    ).metadata();
    expect([width, height, exif]).toEqual([720, 1280, undefined]);
    const { code, stdout } = await callCli(['check'], { cwd });
    expect([code, stdout.match(/^content.*/gm)]).toEqual([
      1,
      [`content/witchgates/rules/cut.${type}:1:1  error  broken-picture`],
    ]);
  },
);

test('an import overwrites nothing, leaves no folder, and keeps the format of the folder', async () => {
  const files = {
    'format.yaml': 'version: 2',
    'dresden-d6/spells/a.yaml': 'name: New',
    'dresden-d6/spells/b.yaml': 'name: B',
    '../spells/c.yaml': '',
    'other/spells/d.yaml': '',
  };
  const cwd = scratch({ 'ours/dresden-d6/spells/A.yml': 'name: Old', 'pack.json': writePack('Ours', files) });
  const { code, stdout } = await callCli(['import', 'pack.json', '--out', 'ours'], { cwd });
  expect(code).toBe(1);
  expect(stdout.match(/wrote .*/g)).toEqual(['wrote ours/dresden-d6/spells/b.yaml']);
  expect(stdout.match(/not imported/g)).toHaveLength(3);
  expect(readFileSync(join(cwd, 'ours/dresden-d6/spells/A.yml'), 'utf8')).toBe('name: Old');
});

test("a vault has the table's figures as properties, no secret, and no link that leads nowhere", async () => {
  const { cwd, read } = await table();
  await callCli(['export', 'ours', '--format', 'obsidian', '--out', 'vault.zip'], { cwd });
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
    '](../../Pictures/Picture%201.webp)\n\nAsk for a [lash](../Spells/Tame%20Lash.md).',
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
