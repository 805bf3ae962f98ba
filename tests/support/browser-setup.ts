import type { TestProject } from 'vitest/node';
import { findChromium, findHeadlessShell } from './chromium.ts';
import { stockSite, stockSiteFolder } from './sites.ts';

declare module 'vitest' {
  export interface ProvidedContext {
    chromium: string;
    headlessShell: string | undefined;
    /** The folder of the stock site. Tests share it, so they only read it. */
    site: string;
  }
}

export default function setup(project: TestProject) {
  project.provide('chromium', findChromium());
  project.provide('headlessShell', findHeadlessShell());
  project.provide('site', stockSiteFolder());
  // The unit tests run meanwhile. `await-site.ts` waits for the build, and reports its failure.
  const built = stockSite().catch(() => {});
  return async () => void (await built);
}
