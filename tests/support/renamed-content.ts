const spell = (name: string, more = '') =>
  `name: ${name}\nskill: Evocation\nelements: Fire\ndice: 6D\neffect: A flame leaps out.\n${more}`;

export const FOREIGN_NAMES = ['Мой', 'Мои', '불꽃', 'आग का गोला', 'น้ำแข็ง', 'ガラス', 'كرة أرض'];

/** A table's files: a renamed spell and chapter, and spells in other scripts, with file names as macOS stores them. */
export const RENAMED_CONTENT = {
  ...Object.fromEntries(
    FOREIGN_NAMES.map((name) => [`content/dresden-d6/spells/${name.normalize('NFD')}.yaml`, spell(name)]),
  ),
  'content/dresden-d6/spells/cinder.yaml': spell(
    'Cinder',
    'formerly: spark\nnote: This is **very** *hot*, 5*3*2 times.',
  ),
  'content/dresden-d6/rules/duels.mdx':
    '---\ntitle: Duels\nformerly: fights\n---\n\nUse [Spark](spells/spark) or [Glass](spells/カラス), as [below](#бой).\n\n## Бой\n\nAt dawn.\n',
};
