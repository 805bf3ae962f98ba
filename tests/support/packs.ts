import type { Page } from 'playwright';
import { NEWEST_FORMAT_FILE } from '../../src/compiler/pack/pack.ts';
import { packOf } from '../../src/output/pack-files.ts';

export const newPack = (title: string, files: Record<string, string>) =>
  packOf(title, { ...files, ...NEWEST_FORMAT_FILE });

/** 5 + 3 for each die. */
export const kelpNet = (dice: number) => ({
  'dresden-d6/spells/kelp-net.yaml': `name: Kelp Net\nskill: Evocation\nelements: Water\ndice: ${dice}D\neffect: Bladderwrack binds a foe.\n`,
});

/** On `/packs/`. */
export function choosePack(page: Page, pack: object | string) {
  const buffer = Buffer.from(typeof pack === 'string' ? pack : JSON.stringify(pack));
  return page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.pack.json', mimeType: 'application/json', buffer });
}
