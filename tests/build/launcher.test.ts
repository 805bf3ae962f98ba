import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot, run } from '../support/cli.ts';
import { scratch } from '../support/scratch.ts';

/** Stands in for micromamba: the Node that it installs is the one running these tests. */
const MICROMAMBA = `#!/bin/sh
PATH=/usr/bin:/bin
while [ "$1" != --prefix ]; do shift; done
echo "Transaction finished"
mkdir -p "$2/bin" && ln -s '${process.execPath}' "$2/bin/node"`;

const PROGRAM = `
import { requireCurrentNode } from '${join(projectRoot, 'bin/current-node.js')}';
await requireCurrentNode();
const [act] = process.argv.slice(2);
if (act === 'wait') setInterval(() => {}, 1000);
if (act === 'fail') process.exitCode = 2;
console.log(JSON.stringify({ node: process.versions.node, pid: process.pid, args: process.argv.slice(2) }));`;

/** A machine whose Node claims to be `version`. */
function machine(version: string, micromamba?: string) {
  const folder = scratch({
    'program.mjs': PROGRAM,
    'version.mjs': `Object.defineProperty(process.versions, 'node', { value: '${version}' });`,
    ...(micromamba && { 'tools/micromamba': micromamba }),
  });
  if (micromamba) chmodSync(join(folder, 'tools/micromamba'), 0o755);
  const args = ['--import', join(folder, 'version.mjs'), join(folder, 'program.mjs')];
  const env = { PATH: join(folder, 'tools'), XDG_CACHE_HOME: join(folder, 'cache') };
  return {
    cache: join(folder, 'cache/spellcraft-compendium'),
    launch: (...more: string[]) => run(process.execPath, [...args, ...more], { env }),
    start: (...more: string[]) => spawn(process.execPath, [...args, ...more], { env }),
  };
}

test.for(['22.23.4', '22.100.0', '24.0.0', '26.1.0'])('Node %s runs the program itself', async (version) => {
  const { stdout, stderr } = await machine(version, MICROMAMBA).launch();
  expect(JSON.parse(stdout).node).toBe(version);
  expect(stderr).toBe('');
});

test.for(['20.20.2', '22.23.3', '22.9.0', '23.1.0'])(
  'Node %s without micromamba stops with one sentence',
  async (version) => {
    expect(await machine(version).launch()).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^.*needs Node 22\.23\.4.*install Node 24.*\n$/),
    });
  },
);

test('an old Node fetches a current one once, says so on standard error, and passes on the arguments', async () => {
  const { launch, cache } = machine('20.20.2', MICROMAMBA);
  const first = await launch('two words', '$HOME');
  expect(JSON.parse(first.stdout)).toMatchObject({
    node: process.versions.node,
    args: ['two words', '$HOME'],
  });
  expect(first.stderr).toContain(`fetching Node 24 from conda-forge into ${cache}`);
  expect(await launch('fail')).toMatchObject({ code: 2, stderr: '' });
});

test('several that start at once all run, and leave one Node in the cache', async () => {
  const { launch, cache } = machine('20.20.2', `${MICROMAMBA}\nsleep 1`);
  const results = await Promise.all([launch(), launch(), launch()]);
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect(readdirSync(cache)).toEqual(['node-24', expect.stringMatching(/^node-24-/)]);
});

test('a failed fetch says what to install and leaves nothing behind', async () => {
  const { launch, cache } = machine('20.20.2', `${MICROMAMBA}\nexit 1`);
  expect(await launch()).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('install Node 24'),
  });
  expect(readdirSync(cache)).toEqual([]);
});

test('a Node that was cleaned out of the cache is fetched again', async () => {
  const { launch, cache } = machine('20.20.2', MICROMAMBA);
  await launch();
  rmSync(realpathSync(join(cache, 'node-24')), { recursive: true });
  expect(await launch()).toMatchObject({ code: 0, stderr: expect.stringContaining('fetching Node 24') });
});

test('ending the launcher ends the program that it started', async () => {
  const launcher = machine('20.20.2', MICROMAMBA).start('wait');
  const { pid } = JSON.parse(String(await once(launcher.stdout, 'data')));
  launcher.kill('SIGTERM');
  expect(await once(launcher, 'exit')).toEqual([null, 'SIGTERM']);
  expect(() => process.kill(pid, 0)).toThrow('ESRCH');
});
