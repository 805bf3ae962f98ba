// `run.js PROGRAM [ARGS]` is how every npm script starts, so that each works in a fresh clone.
// PROGRAM is a file of this project, or a dependency with a command of its own name.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { endLike, runChild } from '../bin/child-process.js';
import { requireCurrentNode } from '../bin/current-node.js';
import { projectRoot, requireDependencies } from './dependencies.js';

await requireCurrentNode();
await requireDependencies();
process.env.ASTRO_TELEMETRY_DISABLED = '1';

const [program = '', ...args] = process.argv.slice(2);

/**
 * @param {string} name A dependency that has a command of the same name.
 * @returns {string}
 */
function commandOf(name) {
  const folder = join(projectRoot, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return join(folder, bin[name] ?? bin);
}

// npm starts scripts in the project's root, but the paths that a user types start from where they stand.
const [file, cwd] = program.includes('/')
  ? [join(projectRoot, program), process.env.INIT_CWD]
  : [commandOf(program), projectRoot];
endLike(await runChild(process.execPath, [file, ...args], { cwd }));
