export { dresdenD6 } from './dresden-d6/index.ts';
export { dresdenFate } from './dresden-fate/index.ts';
export { scionSorcery } from './scion-sorcery/index.ts';
export { spellchamy } from './spellchamy/index.ts';
export { witchgates } from './witchgates/index.ts';
