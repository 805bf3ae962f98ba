// Plain JavaScript with no dependencies: this runs on an old Node, before anything is installed.
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';
import { endLike, ON_STANDARD_ERROR, runChild } from './child-process.js';

const OLDEST = '22.23.4';
const FETCHED = '24';
const NEED = `Spellcraft Compendium needs Node ${OLDEST} or later and this is ${process.versions.node}`;
const BINARY = process.platform === 'win32' ? 'node.exe' : 'bin/node';

/**
 * The same range as `engines` in package.json. Astro does not support Node 23.
 * @param {string} version
 * @returns {boolean}
 */
function isCurrent(version) {
  return version.localeCompare(OLDEST, 'en', { numeric: true }) >= 0 && !version.startsWith('23.');
}

/** @returns {string} */
function cacheFolder() {
  const usual = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return resolve(process.env.XDG_CACHE_HOME || process.env.LOCALAPPDATA || usual, 'spellcraft-compendium');
}

/**
 * Installs into a folder of its own and links to it last, so that nobody finds half a Node,
 * however many fetch at once. A conda environment cannot be renamed.
 * @param {string} link
 * @returns {Promise<void>}
 */
async function fetchNode(link) {
  console.error(`${NEED}: fetching Node ${FETCHED} from conda-forge into ${link}, once.`);
  mkdirSync(dirname(link), { recursive: true });
  const attempt = mkdtempSync(`${link}-`);
  const [prefix, downloads] = [join(attempt, 'env'), join(attempt, 'downloads')];
  const args = ['create', '--yes', '--quiet', '--override-channels', '--channel', 'conda-forge'];
  const env = { ...process.env, MAMBA_ROOT_PREFIX: downloads, CONDA_PKGS_DIRS: downloads };
  const { code, signal } = await runChild('micromamba', [...args, '--prefix', prefix, `nodejs=${FETCHED}`], {
    env,
    stdio: ON_STANDARD_ERROR,
  });
  const first = code === 0 && linkUnlessTaken(prefix, link);
  rmSync(first ? downloads : attempt, { recursive: true, force: true });
  if (signal) endLike({ code, signal });
  if (code !== 0) throw new Error('micromamba could not fetch it');
}

/**
 * @param {string} target
 * @param {string} link
 * @returns {boolean}
 */
function linkUnlessTaken(target, link) {
  // A cache cleaner may have removed what an earlier link led to.
  if (!existsSync(join(link, BINARY))) rmSync(link, { force: true });
  try {
    symlinkSync(target, link, 'junction');
    return true;
  } catch (error) {
    if (existsSync(join(link, BINARY))) return false;
    throw error;
  }
}

/** @returns {boolean} */
function hasMicromamba() {
  const name = process.platform === 'win32' ? 'micromamba.exe' : 'micromamba';
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, name)));
}

/**
 * @param {string} sentence
 * @returns {never}
 */
function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

/**
 * Returns at once on a current Node. On an older one, runs this program again on a current one and never returns.
 * @returns {Promise<void>}
 */
export async function requireCurrentNode() {
  if (isCurrent(process.versions.node)) return;
  const folder = join(cacheFolder(), `node-${FETCHED}`);
  const node = join(folder, BINARY);
  if (!existsSync(node)) {
    const advice = `install Node ${FETCHED} from https://nodejs.org and try again.`;
    if (!hasMicromamba()) stop(`${NEED}: ${advice}`);
    await fetchNode(folder).catch((error) => stop(`Node was not installed (${error.message}): ${advice}`));
  }
  process.env.PATH = dirname(node) + delimiter + process.env.PATH;
  endLike(await runChild(node, process.argv.slice(1)));
}
