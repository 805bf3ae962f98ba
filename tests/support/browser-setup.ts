import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { TestProject } from 'vitest/node';
import { findChromium } from './chromium.ts';
import { buildSite } from './cli.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    chromium: string;
    /** The folder of the stock site. Tests share it, so they only read it. */
    site: string;
  }
}

/** Builds the stock site once, from clean, unless SPELLCRAFT_TEST_SITE names a build to use. */
export default async function setup(project: TestProject) {
  project.provide('chromium', findChromium());

  const built = process.env.SPELLCRAFT_TEST_SITE;
  if (built && existsSync(join(built, 'index.html'))) return project.provide('site', resolve(built));

  const folder = await mkdtemp(join(tmpdir(), 'spellcraft-test-'));
  const remove = () => rm(folder, { recursive: true, force: true });
  try {
    project.provide('site', await buildSite(folder));
  } catch (error) {
    await remove();
    throw error;
  }
  return remove;
}
