import { existsSync } from 'node:fs';
import { findOrInstall, onPath } from './debian.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL = 'chromium-headless-shell';

const DISABLED_FEATURES = [
  // Each starts a process for every new context.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'],
  // This list replaces Playwright's own, which has these.
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'ThirdPartyStoragePartitioning'],
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'OptimizationHints', 'PreconnectToSearch'],
];

export const CHROMIUM_FLAGS = [
  // No name resolves, so a page's request to another host is never sent.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
  `--disable-features=${DISABLED_FEATURES}`,
  // Without a graphics card, Chromium would emulate one.
  '--disable-gpu',
  '--disable-software-rasterizer',
];

/** The path of a browser, installed first if there is none and we are allowed to. */
export function findChromium() {
  const chosen = process.env.SPELLCRAFT_CHROMIUM;
  if (chosen && !existsSync(chosen))
    throw new Error(`SPELLCRAFT_CHROMIUM names ${chosen}, which is not there.`);
  const found = chosen || findOrInstall(() => onPath(...NAMES), ['chromium', SHELL]);
  if (found) return found;
  throw new Error(
    'The browser tests need Chromium or Chrome: put it on PATH ("sudo apt-get install chromium" on Debian), or set SPELLCRAFT_CHROMIUM to its path.',
  );
}

/** Chromium without its windows, which opens a page for less. A browser that was asked for by name comes first. */
export function findHeadlessShell() {
  return process.env.SPELLCRAFT_CHROMIUM ? undefined : onPath(SHELL);
}
