import { cpSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { ADDED_ENTRIES } from './added-entries.ts';
import { buildSite, mustRun } from './cli.ts';
import { workingCopy } from './project-copy.ts';
import { RELEASE_1 } from './release-1.ts';
import { RENAMED_CONTENT } from './renamed-content.ts';
import { RUNECRAFT } from './runecraft.ts';
import { SECRET_CONTENT, secretPictures } from './secret-content.ts';
import { writeFiles } from './write-files.ts';

/** Makes a folder once in a run, in whichever process asks first. Tests share it, so they only read it. */
async function sharedFolder(name: string, make: (folder: string) => Promise<unknown>) {
  const folder = join(process.env.SPELLCRAFT_TEST_FOLDER!, name);
  // Written at the end: empty, or why the making failed.
  const outcome = `${folder}.outcome`;
  if (claims(folder)) {
    writeFileSync(`${outcome}.part`, await make(folder).then(() => '', String));
    renameSync(`${outcome}.part`, outcome);
  }
  while (!existsSync(outcome)) await setTimeout(100);
  const failure = readFileSync(outcome, 'utf8');
  if (failure) throw new Error(failure);
  return folder;
}

function claims(folder: string) {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (existsSync(folder)) return false;
    throw error;
  }
}

async function sharedSite(name: string, fill: (cwd: string) => unknown) {
  const folder = await sharedFolder(name, async (cwd) => {
    await fill(cwd);
    await buildSite(cwd);
  });
  return join(folder, 'site');
}

function givenSite() {
  const built = process.env.SPELLCRAFT_TEST_SITE;
  return built && existsSync(join(built, 'index.html')) ? resolve(built) : undefined;
}

/** Where `stockSite` is, or will be. */
export const stockSiteFolder = () => givenSite() ?? join(process.env.SPELLCRAFT_TEST_FOLDER!, 'stock/site');

/** The built-in content with `ADDED_ENTRIES`, unless SPELLCRAFT_TEST_SITE names a build to use. */
export async function stockSite() {
  return givenSite() ?? sharedSite('stock', (cwd) => writeFiles(join(cwd, 'content'), ADDED_ENTRIES));
}

export const TABLE_BASE = '/a/b/';
export const MARKUP = '<img src=x onerror=alert(1)> {1 + 1} </script>';

/** A test that needs a table's file built adds it here. */
const TABLE_FILES = {
  // It moves none of the first release's figures.
  'dresden-d6/tables/rituals.yaml': `why: Costly ${MARKUP}\nrows:\n  - { id: ritual-combat, each: -2 }\n  - { id: drumming, label: Drumming, value: -7 }\n  - { id: mass-sacrifice, remove: yes }\n`,
  'dresden-d6/spells/sample-duel.yaml':
    'name: Sample Duel\nskill: Evocation\ndice: 6D\nritual: ritual combat 2\ndifficulty: 13\neffect: It settles a quarrel.\n',
  'dresden-d6/spells/sample-lash.yaml': `name: Sample ${MARKUP}\nskill: Evocation\nelements: Fire\ndice: 6D\neffect: Burns ${MARKUP}\n`,
  'dresden-d6/rules/ours.mdx':
    '---\ntitle: Our rules\n---\n\n## Lashes\n\nA [lash](spells/sample-lash) is <Figure entry="spells/sample-lash" />.[^1] import.meta.env.PATH\n\n| a | b |\n|:-:|--:|\n| 1 | 2 |\n\n[^1]: Or so.\n',
};

const TABLE_LOOK =
  'logo: content/pictures/docks.jpg\naccent: #1f5a80\nintroduction: Start with [the city](rules/city).\n';

/** The first release's table folder with `TABLE_FILES` and a declared system, under `TABLE_BASE`, built into a folder that holds a repository. */
export function tableSite() {
  return sharedSite('table', async (cwd) => {
    cpSync(join(RELEASE_1, 'table'), cwd, { recursive: true });
    writeFiles(join(cwd, 'content'), { ...TABLE_FILES, ...RUNECRAFT });
    writeFiles(join(cwd, 'content'), { ...SECRET_CONTENT, ...(await secretPictures()) });
    const config = join(cwd, 'spellcraft.config.yaml');
    writeFileSync(
      config,
      readFileSync(config, 'utf8').replace(/^(systems: .*)\]/m, '$1, runecraft]') + TABLE_LOOK,
    );
    writeFiles(cwd, { ...RENAMED_CONTENT, 'site/.git/HEAD': 'ref: refs/heads/gh-pages' });
  });
}

export const DECLARED_BASE = '/game/';

const DECLARED_FILES = {
  'table/runecraft/spells/doom.yaml': 'name: Doom\nschool: Mind\ndice: 9\nhidden: yes\neffect: LEAK',
  'table/runecraft/rulings/hotter.yaml':
    'title: Hotter\nruling: Fire is harder.\ntables: { schools: [{ id: fire, cost: 2 }] }',
  // What an Astro developer might add.
  'src/pages/mine.astro': `---
import { getCollection, getEntry, render } from 'astro:content';
const spells = await getCollection('runecraft-spells');
const { Content } = await render(await getEntry('chapters', 'runecraft/casting'));
---
<ul>{spells.map(({ id, data }) => <li>{[id, data.school, data.compiled.checks[0].effective].join()}</li>)}</ul>
<Content />`,
};

/**
 * The game that `init --system` writes, as the table's folder of a checkout, so that a page can be added too.
 * It is the smallest site, and so the one for a test that copies a whole site.
 */
export async function declaredSite() {
  const folder = await sharedFolder('declared', async (cwd) => {
    const spellcraft = workingCopy(cwd);
    await mustRun(process.execPath, [spellcraft, 'init', 'new', '--system', 'runecraft'], { cwd });
    renameSync(join(cwd, 'new/content'), join(cwd, 'table'));
    renameSync(join(cwd, 'new/spellcraft.config.yaml'), join(cwd, 'spellcraft.config.yaml'));
    writeFiles(cwd, DECLARED_FILES);
    await mustRun(process.execPath, [spellcraft, 'build', '--base', DECLARED_BASE], { cwd });
  });
  return join(folder, 'dist');
}
