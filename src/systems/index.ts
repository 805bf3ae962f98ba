import type { System } from '../core/system.ts';
import { dresdenD6 } from './dresden-d6/index.ts';
import { dresdenFate } from './dresden-fate/index.ts';
import { scionSorcery } from './scion-sorcery/index.ts';
import { spellchamy } from './spellchamy/index.ts';
import { witchgates } from './witchgates/index.ts';

/** Every system, in the order that the site shows them. */
export const systems: System[] = [dresdenD6, spellchamy, dresdenFate, witchgates, scionSorcery];
