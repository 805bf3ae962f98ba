import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';

export interface Run {
  seconds: number;
  /** The most resident memory seen in the process and its children together, sampled twice a second. */
  megabytes: number;
}

async function residentMegabytes(root: number): Promise<number> {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const processes = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([root]);
  for (const pid of family)
    for (const [child = 0, parent] of processes) if (parent === pid) family.add(child);
  return processes.reduce((sum, [pid = 0, , rss = 0]) => sum + (family.has(pid) ? rss : 0), 0) / 1024;
}

/** Runs a script with this Node, to its end. */
export async function timedRun(cwd: string, ...args: string[]): Promise<Run> {
  const started = performance.now();
  const env = { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' };
  const child = spawn(process.execPath, args, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  let megabytes = 0;
  const sample = async (): Promise<number> =>
    (megabytes = Math.max(await residentMegabytes(child.pid ?? 0), megabytes));
  const sampler = setInterval(() => void sample(), 500);
  const [said, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${args.join(' ')} failed in ${cwd}:\n${said.slice(-2000)}`);
  return { seconds: (performance.now() - started) / 1000, megabytes };
}
