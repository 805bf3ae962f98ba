import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { callCli, projectRoot } from '../support/cli.ts';
import { RUNECRAFT } from '../support/runecraft.ts';
import { scratch } from '../support/scratch.ts';

const textAt = (...parts: string[]) => readFileSync(join(...parts), 'utf8');
const filesIn = (cwd: string, folder: string) => globSync(`${folder}/**/*.*`, { cwd }).sort();

test('upgrade writes out a guess, renews the generator and keeps the rest, and init then adds no examples', async () => {
  const spell = 'name: Spark\nskill: Evocation\ndice: 10D\neffect: x\n';
  const [PAGES, CHECK] = ['github/workflows/pages.yml', 'github/workflows/check.yml'];
  const kept = {
    'spellcraft.config.yml': 'title: Thursday\nsystems: [dresden-d6]\n',
    'content/dresden-d6/spells/spark.yaml': spell,
    [`.${CHECK}`]: 'edited',
  };
  const old = Buffer.from('old');
  const cwd = scratch({
    ...kept,
    'content/format.yaml': '# Ours.\nversion: 2\n',
    'content/dresden-d6/spells/shout.yaml': `${spell}vocal: No more!\n`,
    [`.${PAGES}`]: old,
    '.github/spellcraft.zip': Buffer.from(zipSync({ [`starter/${PAGES}`]: old, [`starter/${CHECK}`]: old })),
  });
  const content = filesIn(cwd, 'content');

  const { code, stdout, stderr } = await callCli(['upgrade'], { cwd });
  expect([code, stderr]).toEqual([0, expect.stringContaining(`Kept .${CHECK}`)]);
  expect(stdout).toMatch(/shout.yaml:5 .*\n {2}- vocal: No more!\n {2}\+ vocal: yes; No more!\n/);
  expect(textAt(cwd, 'content/format.yaml')).toBe('# Ours.\nversion: 3\n');
  expect(textAt(cwd, `.${PAGES}`)).toBe(textAt(projectRoot, 'starter', PAGES));
  const lockfile = unzipSync(readFileSync(join(cwd, '.github/spellcraft.zip')))['npm-shrinkwrap.json'];
  expect(String(Buffer.from(lockfile))).toBe(textAt(projectRoot, 'npm-shrinkwrap.json'));
  expect(await callCli(['upgrade'], { cwd })).toMatchObject({ code: 0, stdout: '' });

  await callCli(['init', '.'], { cwd });
  expect(filesIn(cwd, 'content')).toEqual(content);
  expect(globSync('spellcraft.config.*', { cwd })).toEqual(['spellcraft.config.yml']);
  for (const [path, text] of Object.entries(kept)) expect(textAt(cwd, path)).toBe(text);
});

test('import finds a declared system, names a bad row by its number and writes the rest', async () => {
  const cwd = scratch({
    ...Object.fromEntries(Object.entries(RUNECRAFT).map(([path, text]) => [`content/${path}`, text])),
    'runes.csv': [
      'Name;School;Dice;Reach;Effect',
      'Frost;Stone;2;5;Undoes [Thaw](spells/thaw).',
      'Moss;Wood;1;1;Grows.',
      'Thaw;Fire;1;1;Melts.',
      'Weed;Stone;1;1;Kills [Moss](spells/moss).',
    ].join('\r\n'),
  });
  const { code, stdout } = await callCli(['import', 'runes.csv', '--out', 'content'], { cwd });
  expect(code).toBe(1);
  expect(stdout.trim().split('\n')).toEqual([
    'runes.csv row 2  wrote content/runecraft/spells/frost.yaml',
    'runes.csv row 4  wrote content/runecraft/spells/thaw.yaml',
    expect.stringMatching(/^runes.csv row 3 {2}not imported: school: "Wood"/),
    expect.stringMatching(/^runes.csv row 5 {2}not imported: .*leads nowhere/),
  ]);
  expect(textAt(cwd, 'content/runecraft/spells/thaw.yaml')).toBe(
    'name: Thaw\nschool: Fire\ndice: 1\nreach: 1\neffect: Melts.\n',
  );
});

const RUNES = Object.fromEntries(Object.entries(RUNECRAFT).map(([path, text]) => [`content/${path}`, text]));
const SHEET = { 'runes.csv': 'Name;School;Dice;Reach (m);Effect\nZap;Fire;1;2,5;Ouch.\n' };

test('import reads a heading with its unit, and a decimal comma', async () => {
  const cwd = scratch({ ...RUNES, ...SHEET });
  await callCli(['import', 'runes.csv', '--out', 'content'], { cwd });
  expect(readFileSync(join(cwd, 'content/runecraft/spells/zap.yaml'), 'utf8')).toMatch(/^reach: .?2[.,]5/m);
});

test('import names a declaration that has errors, and does not read its spreadsheet as another game’s', async () => {
  const cwd = scratch({ ...RUNES, ...SHEET, 'content/runecraft/tables/schools.yaml': 'rows: []' });
  const { code, stderr } = await callCli(['import', 'runes.csv', '--out', 'content'], { cwd });
  expect([code, stderr.trim()]).toEqual([
    2,
    'The system "runecraft" has errors. Run: spellcraft check content',
  ]);
});

test('check says that the settings leave a declared game out', async () => {
  const cwd = scratch({ ...RUNES, 'spellcraft.config.yaml': 'systems: witchgates' });
  const { code, stdout } = await callCli(['check'], { cwd });
  expect([code, stdout]).toEqual([0, expect.stringMatching(/runecraft.system\.yaml.*system-left-out/)]);
});
