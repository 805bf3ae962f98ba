// Compiles the command line and the library into lib/. It needs no current Node, so installing never fetches one.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { endLike, ON_STANDARD_ERROR, runChild } from '../bin/child-process.js';
import { projectRoot, requireDependencies } from './dependencies.js';

await requireDependencies();
rmSync(join(projectRoot, 'lib'), { recursive: true, force: true });
const args = ['node_modules/typescript/bin/tsc', '--project', 'tsconfig.lib.json'];
endLike(await runChild(process.execPath, args, { cwd: projectRoot, stdio: ON_STANDARD_ERROR }));
