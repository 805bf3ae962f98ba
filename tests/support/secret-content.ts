import sharp from 'sharp';

/** Every secret word starts so, and nothing else on the site does. */
export const TELLTALE = /qzq\w*/gi;

export const SPELL = 'skill: Evocation\nelements: [Fire]\ndice: 6D\n';

/** A content folder with a secret in each place that takes one. */
export const SECRET_CONTENT = {
  'dresden-d6/spells/tame-lash.yaml': `name: Tame Lash\n${SPELL}picture: { file: ../../pictures/docks.jpg, alt: "A [whip] {1}" }\n\n# qzqcomment\nsecret: >-\n  It calls [qzqlabel](spells/qzqcurse).\n\n  qzqsecond\neffect: A whip.\n`,
  'dresden-d6/spells/qzqcurse.yaml': `name: Qzqname\nhidden: yes\nformerly: qzqold\naliases: [qzqalias]\n${SPELL}effect: Like [Fuego!](spells/fuego), qzqeffect.\n`,
  'dresden-d6/rules/qzqplot.mdx':
    '---\ntitle: Qzqtitle\npart: Qzqpart\nhidden: yes\n---\n\nSee [the lair](rules/city#qzqlair).\n',
  'dresden-d6/rules/city.mdx': `---
title: The city
secret: qzqfront
---

😀 The mayor is kind<Secret> qzqinline[^1]</Secret>.

## The docks

![The docks at night](../../pictures/docks.jpg)

<Secret>

## Qzqlair

![qzqalt](qzqmap.png) <Figure entry="spells/qzqcurse" />

</Secret>

Ask for a [lash](spells/tame-lash).

[^1]: qzqfootnote
`,
};

export function picture(width: number, height: number) {
  return sharp({ create: { width, height, channels: 3, background: 'teal' } });
}

/** The pictures that `SECRET_CONTENT` names. The secret one is 77 pixels wide. */
export async function secretPictures() {
  return {
    'pictures/docks.jpg': await picture(2000, 1000)
      .withExif({ IFD0: { Artist: 'qzqexif' } })
      .jpeg()
      .toBuffer(),
    'dresden-d6/rules/qzqmap.png': await picture(77, 50).png().toBuffer(),
  };
}
