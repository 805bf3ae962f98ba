import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { vi } from 'vitest';

export const projectRoot = join(import.meta.dirname, '../..');
const CLI = join(projectRoot, 'bin/spellcraft.js');

export interface RunOptions {
  cwd?: string;
  /** Added to the environment. `undefined` removes a variable. */
  env?: NodeJS.ProcessEnv;
  /** Standard input. */
  input?: string;
}

/** Vite, Astro and the check act on the variables that Vitest, npm and CI set, and a user's shell has none of them. */
const RUNNER_VARIABLE =
  /^(VITEST.*|npm_.*|NODE_ENV|TEST|MODE|DEV|PROD|SSR|BASE_URL|FORCE_COLOR|INIT_CWD|GITHUB_STEP_SUMMARY)$/;

function start(command: string, args: string[], { cwd = projectRoot, env }: RunOptions) {
  const inherited = Object.entries(process.env).filter(([name]) => !RUNNER_VARIABLE.test(name));
  return spawn(command, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
}

/** Runs a program to its end. A failure is a result, not an exception. */
export async function run(command: string, args: string[], options: RunOptions = {}) {
  const child = start(command, args, options);
  child.stdin.end(options.input);
  const [stdout, stderr, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close') as Promise<[number | null, NodeJS.Signals | null]>,
  ]);
  return { code, signal, stdout, stderr };
}

/** Runs a step that a test depends on, and gives its standard output. */
export async function mustRun(command: string, args: string[], options: RunOptions = {}) {
  const { code, stdout, stderr } = await run(command, args, options);
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${stdout}${stderr}`);
  return stdout;
}

export function runCli(args: string[], options: RunOptions = {}) {
  return run(process.execPath, [CLI, ...args], options);
}

/**
 * `runCli` within this process, which is several times quicker. It changes the working folder, so it suits neither
 * calls side by side nor the commands that start Astro.
 */
export async function callCli(args: string[], { cwd = projectRoot }: Pick<RunOptions, 'cwd'> = {}) {
  const { main } = await import('../../src/cli/main.ts');
  const output = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((name) =>
    vi.spyOn(process[name], 'write').mockImplementation((text) => Boolean((output[name] += text))),
  );
  const before = process.cwd();
  process.chdir(cwd);
  try {
    await main(args);
    return { code: process.exitCode ?? 0, ...output };
  } finally {
    process.exitCode = undefined;
    process.chdir(before);
    for (const spy of spies) spy.mockRestore();
  }
}

/** For commands that keep running, such as `dev`. The caller ends the process. */
export function startCli(args: string[], options: RunOptions = {}) {
  return start(process.execPath, [CLI, ...args], options);
}

/** Builds in `cwd`, which also takes the caches, and gives the site's folder. */
export async function buildSite(cwd: string, args: string[] = []) {
  const out = join(cwd, 'site');
  await mustRun(process.execPath, [CLI, 'build', '--out', out, ...args], { cwd });
  return out;
}
