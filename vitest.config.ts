import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const MINUTE = 60_000;
const RUNS_IN_NODE = /\/src\/(?!client\/|components\/|systems\/[^/]+\/ui\/).*\.ts$/;
const WITH_BUILDS = { globalSetup: ['tests/support/run-setup.ts'] };
const WITH_BROWSER = {
  globalSetup: [...WITH_BUILDS.globalSetup, 'tests/support/browser-setup.ts'],
  setupFiles: ['tests/support/await-site.ts'],
};

/** The units need no site, so they run while it is built. A slow file that came last would leave a core idle. */
const STARTS_EARLY =
  /\/tests\/(unit\/|full\/(install|long-list|every-|offline|servers|plain-astro|contribution))/;

class Sequencer extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ moduleId }: TestSpecification) => (STARTS_EARLY.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((one, other) => rank(one) - rank(other));
  }
}

/** The limits are there to end a hang, so they leave room for a slow and busy machine. */
function project(name: string, timeout: number, setup = {}) {
  const include = [`tests/${name}/**/*.test.{ts,tsx}`];
  // Node runs the pure code and the commands itself, which is quicker than through Vite's module runner.
  const server = { deps: { external: [RUNS_IN_NODE] } };
  // Files share a worker's modules, so the source is loaded and the content checked once, not once a file.
  return {
    test: { name, include, ...setup, server, isolate: false, testTimeout: timeout, hookTimeout: timeout },
  };
}

export default defineConfig({
  test: {
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: Math.min(availableParallelism(), 4),
    sequence: { sequencer: Sequencer },
    projects: [
      project('unit', 2 * MINUTE, { setupFiles: ['tests/support/unit-setup.ts'] }),
      project('build', 15 * MINUTE, WITH_BUILDS),
      project('browser', 10 * MINUTE, WITH_BROWSER),
      // The installs, Firefox and WebKit, and the exhaustive sweeps: `npm run test:full`.
      project('full', 15 * MINUTE, WITH_BROWSER),
    ],
  },
});
