import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { compileEntry } from '../../../src/compiler/compile-entry.ts';
import { compileFields } from '../../../src/compiler/compile-fields.ts';
import { checkContent } from '../../../src/compiler/compile-site.ts';
import { hasErrors } from '../../../src/model/diagnostic.ts';
import { asCsv } from '../../../src/output/csv.ts';
import { entryYaml } from '../../../src/output/entry-yaml.ts';
import { playersPack, withoutPicture } from '../../../src/output/players-pack.ts';
import { recordOf } from '../../../src/output/records.ts';
import { vaultOf } from '../../../src/output/vault.ts';
import { recordsOf } from '../../../src/search/records.ts';
import { toy, BUILT_IN } from '../../support/toy-system.ts';

const TELLTALE = /qzq\w*/gi;
const SITE = { title: 'Ours', base: '/', branch: 'main', systems: ['toy'] };

const toldBy = (output: unknown) => [...new Set(JSON.stringify(output).match(TELLTALE))].sort();

/** `told` is what reaches players through the pages, the API, search, the CSV, the vault or a pack. */
function check(own: Record<string, string>, options: Parameters<typeof checkContent>[2] = {}) {
  const layer = (layer: 'built-in' | 'added', files: Record<string, string>) =>
    Object.entries(files).map(([path, text]) => ({
      file: layer === 'added' ? path : `stock/${path}`,
      path,
      text,
      layer,
    }));
  const site = checkContent([...layer('built-in', BUILT_IN), ...layer('added', own)], [toy], options);
  const { compendium } = site;
  const records = compendium.entries.map((entry) => recordOf(entry, compendium.books[0]!, '/'));
  const vault = vaultOf(compendium, [toy], SITE);
  const packed = Object.entries(own).filter(([path]) => /\/(bells\/.*|sources)\.ya?ml$/.test(path));
  // A page knows which file its picture is in, and publishes only the picture.
  const pages = JSON.stringify(compendium, (key, value) => (key === 'pictures' ? undefined : value));
  return {
    ...site,
    vault: vault.notes,
    found: site.diagnostics.map(({ file, line, severity, code }) => `${file}:${line} ${severity} ${code}`),
    told: toldBy([
      [
        pages,
        records,
        asCsv(records, toy.kinds[0].schema(site.contextOf(toy).ruleset)),
        recordsOf(compendium, [toy]),
      ],
      [[...vault.notes], [...vault.pictures.keys()], playersPack(Object.fromEntries(packed)).files],
    ]),
    town: compendium.chapters.find(({ slug }) => slug === 'town')?.body,
    ding: compendium.entries.find(({ slug }) => slug === 'ding'),
  };
}

const BELL = 'toy/bells/ding.yaml';
const CHAPTER = 'toy/rules/town.mdx';
const bell = (lines: string) => ({ [BELL]: `name: Ding\npitch: A\n${lines}` });
const chapter = (body: string, fields = '') => ({ [CHAPTER]: `---\ntitle: Town\n${fields}---\n${body}` });
const HIDDEN = { 'toy/bells/qzqdong.yaml': 'name: qzqname\npitch: B\nhidden: yes\n' };

describe('players have no trace of what the game master has', () => {
  test.each<[string, Record<string, string>]>([
    ['a secret', bell('secret: qzq\n')],
    [
      'a secret of several paragraphs, and its comments',
      bell('# qzq\nsecret: |\n  qzq\n\n  # qzq\n# qzq\naliases: x\n'),
    ],
    ['a secret as Windows saves it', { [BELL]: '\ufeffSECRET : qzq\r\n  qzq\r\nname: Ding\r\npitch: A\r\n' }],
    ['a secret between old line ends', { [BELL]: 'name: Ding\rsecret: qzq\rpitch: A\r' }],
    ['a secret in braces', { [BELL]: '{ name: Ding, secret: qzq, pitch: A }' }],
    ['a secret in an indented file', { [BELL]: '  name: Ding\n  pitch: A\n  secret: qzq\n' }],
    [
      'a hidden entry, with its backlink',
      { ...bell(''), 'toy/bells/x.yaml': 'name: qzq\npitch: B\nHidden: TRUE\nsummary: See [it](bells/ding)' },
    ],
    [
      'a source that only it credits',
      {
        ...bell('hidden: yes\nsource: qzq'),
        'toy/sources.yaml': 'qzq:\n  title: qzqtitle\nus:\n  title: Us\n',
      },
    ],
    ['a hidden chapter', chapter('qzq', 'hidden: yes\n')],
    ["a chapter's secret", chapter('Open.', 'secret: qzq\n')],
    [
      'passages, after letters of two code units',
      chapter('😀😀 a <Secret>qzq</Secret>\n\n> <Secret>\n> ## qzqhead\n> </Secret>\n'),
    ],
    ['one passage in another', chapter('<Secret>\n<Secret>qzq</Secret>\nqzqafter\n</Secret>')],
    [
      'the footnote and the link of a passage',
      chapter('<Secret>a[^1] [b][c]</Secret>\n\n[^1]: qzq\n\n[c]: https://example.org/qzqlink\n'),
    ],
    ['the picture of a passage', { ...chapter('<Secret>![a](qzq.png)</Secret>'), 'toy/rules/qzq.png': '' }],
    ['a link from a secret to a hidden page', { ...bell('secret: See [it](bells/qzqdong)'), ...HIDDEN }],
  ])('%s', (_name, files) => {
    const [players, gm] = [check(files), check(files, { gm: true })];
    expect(players.found).toEqual([]);
    expect(players.told).toEqual([]);
    expect(JSON.stringify(gm.compendium)).toMatch(TELLTALE);
  });
});

test.each([
  ['a bullet', '- one\n- <Secret>qzq</Secret>\n- two\n', '- one\n- two\n'],
  ['bold type', 'A **<Secret>qzq</Secret>** b', 'A  b'],
  ['a heading', '## <Secret>qzq</Secret>\n\nText', '\n\nText'],
  [
    'a row',
    '| a | b |\n| - | - |\n| <Secret>qzq</Secret> | |\n| 1 | 2 |\n',
    '| a | b |\n| - | - |\n| 1 | 2 |\n',
  ],
])('%s that is all secret leaves nothing empty behind', (_name, typed, left) => {
  expect(check(chapter(typed)).town?.mdx).toBe(left);
});

test("the game master's copy marks each secret, and keeps its words apart from the public ones", () => {
  const body = 'a <Secret>b[^1]</Secret>\n\n[^1]: c\n\n<Secret>\n\n## Lair\n\nd\n\n</Secret>\n\ne';
  const { ding, town } = check({ ...bell('secret: Cracked.\nhidden: yes'), ...chapter(body) }, { gm: true });
  expect(ding?.view.stats[0]).toMatchObject({ label: 'Hidden', key: true });
  expect(ding?.view.sections.at(-1)).toEqual({ heading: 'Secret', text: 'Cracked.', secret: true });
  expect(town?.mdx).toContain('[^1]: **Secret:** c');
  expect(town?.passages).toMatchObject([
    { text: 'a', secret: expect.stringMatching(/b.*c/) },
    { heading: 'Lair', hasSecretHeading: true, secret: 'd', text: 'e' },
  ]);
});

test("in the game master's search, secret words are only in hits that say so", () => {
  const files = {
    ...bell('summary: Loud.\nsecret: qzq'),
    ...chapter('Open <Secret>qzq</Secret>\n\n## A <Secret>qzq</Secret>\n\nOpen', 'secret: qzq\n'),
    'toy/rules/plot.mdx': '---\ntitle: qzq\nhidden: yes\n---\n## qzq',
  };
  const telling = recordsOf(check(files, { gm: true }).compendium, [toy]).filter(
    (record) => toldBy(record).length > 0,
  );
  expect(telling.map(({ hit }) => hit.label)).toEqual(Array(5).fill('Secret'));
});

test.each<[Record<string, string>, string]>([
  [{ ...bell('secret: a\n  b\nsummary: See [it](bells/qzqdong)'), ...HIDDEN }, `${BELL}:5`],
  [{ ...chapter('<Secret>\n\n## Lair\n\n</Secret>\n\n[it](#lair)') }, `${CHAPTER}:10`],
  [
    { ...chapter('<Figure entry="charms/x" />'), 'toy/charms/x.yaml': 'name: X\nhidden: yes\nknots: 1' },
    `${CHAPTER}:4`,
  ],
])('a visible link to something hidden is an error on its own line, in either build: %j', (files, place) => {
  for (const gm of [false, true]) expect(check(files, { gm }).found).toEqual([`${place} error hidden-link`]);
});

test("so is one in the home page's introduction", () => {
  const introduction = { text: 'See [it](bells/qzqdong).', file: 'config', place: { line: 3, column: 1 } };
  expect(check(HIDDEN, { introduction }).found).toEqual(['config:3 error hidden-link']);
});

describe('a slip is an error, and tells nothing', () => {
  test.each<Record<string, string>>([
    bell('secrte: qzq'),
    bell('secrets: qzq'),
    bell('gm secret: qzq'),
    bell('secret:qzq'),
    bell('secret: It says: qzq'),
    bell('secret: a\nsecret: qzq'),
    bell('summary: qzq\nhiden: yes'),
    bell('summary: qzq\nhide: yes'),
    bell('summary: qzq\nhidden: yse'),
    bell('summary: qzq\nsecret: yes'),
    bell('summary: qzq\nsecret: yes (until session 5)'),
    bell('summary: qzq\nsecret:'),
    bell('summary: qzq\nGM only: yes'),
    bell('summary: a <Secret>qzq</Secret>'),
    { ...bell('hidden: yes'), 'toy/bells/ding.yml': 'name: qzq\npitch: A\nhidden: yes' },
    chapter('qzq', 'hiden: yes\n'),
    chapter('qzq', 'part: Secrets\n'),
    { [CHAPTER]: '---\ntitle: GM notes\n---\nqzq' },
    { 'toy/bells/ding.secret.yaml': 'name: qzq\npitch: A' },
    { 'toy/bells/Ding (GM).yaml': 'name: qzq\npitch: A' },
    { 'toy/bells/[Secret] Ding.yaml': 'name: qzq\npitch: A' },
    { 'toy/bells/_ding.yaml': 'name: qzq\npitch: A' },
    { 'toy/_bells/ding.yaml': 'name: qzq\npitch: A' },
    bell('aliases: [qzq, hidden]'),
    bell('aliases:\n  - qzq\n  - GM only'),
    bell('aliases: qzq\nsummary: secret'),
    bell('summary: qzq\n# GM only'),
    chapter('qzq', '#hidden\n'),
    chapter('Open. <Secret>He lies.</Secret>[^1]\n\n[^1]: qzq'),
    chapter('<Secret>\n\nHe lies\n\n</Secret>\n[^1]\n\n[^1]: qzq'),
    chapter('Open[^qzq].\n\n<Secret>\n\n[^QZQ]: He lies.\n\n</Secret>'),
    chapter('<Secrte>qzq</Secrte>'),
    chapter('<secret>qzq</secret>'),
    chapter('<Secret>qzq'),
    chapter('<Secret>a\n\nqzq</Secret>'),
    chapter('<Example title="<Secret>qzq</Secret>" />'),
    { 'toy/glossary/word.yaml': 'name: Word\ndefinition: <Secret>qzq</Secret>' },
    { 'toy/glossary/word.yaml': 'name: qzq\ndefinition: A word.\nhidden: yes' },
  ])('%j', (files) => {
    const { diagnostics, told } = check(files);
    expect(hasErrors(diagnostics)).toBe(true);
    expect(told).toEqual([]);
  });
});

test.each<[Record<string, string>, ...number[]]>([
  [bell('summary: >-\n  A gift.\n  secret: qzq\n'), 5],
  [bell('summary: >-\n  A gift\n  Secret: qzq\n'), 5],
  [bell('summary: >-\n  qzq\n  hidden: yes  # until session 5\n'), 5],
  [bell('summary: >-\n  qzq\n  hidden: TRUE\n'), 5],
  [bell('summary: "A gift\\nsecret: qzq"'), 3],
  [bell('summary: qzq\nhidden:\n'), 4],
  [bell('summary: Public. <Secrets>qzq</Secrets>'), 3],
  [chapter('\nSecret: qzq'), 5],
  [chapter('\nhidden: yes\n\nqzq'), 5],
  [chapter('```\nmap\n\n<Secret>qzq</Secret>'), 7],
  [chapter('Public.\n\n~~~~~~~~\n\n<Secret>qzq</Secret>'), 8],
  [chapter('It`s fine. <Secret>qzq</Secret> That`s all.'), 4],
  [chapter('<Secret />\n\nqzq\n\n<Secret />'), 4, 8],
  [chapter('A coin. %%qzq.%%\n\n> [!secret]- For you\n> qzq\n\n::: hidden\nqzq\n:::'), 4, 6, 9],
])('a misplaced secret is one error, on its own line: %j', (files, ...lines) => {
  const { found, told } = check(files);
  expect(found).toEqual(lines.map((line) => `${Object.keys(files)[0]}:${line} error misplaced-secret`));
  expect(told).toEqual([]);
});

test.each([
  '(GM : qzq)',
  '<Secretqzq</Secret',
  '< details >qzq</details>',
  '< span class="sceret">qzq</span>',
  '<Note kind="secret">qzq</Note>',
  '**Secret** qzq',
  'GM ONLY qzq',
  'Spoiler alert! qzq',
  '## GM\n\nqzq',
  '// qzq',
  '[sblock]qzq[/sblock]',
  'Players must not know: qzq',
  'publish: false\nqzq',
  'GM: qzq',
  'Open. **DM:** qzq',
  'Open. (DM - qzq)',
  'Storyteller note: qzq',
  'Open. (for the GM, qzq)',
  'qzq (GM)',
  'Open (secret it qzq).',
  'Open [GM only, the qzq].',
  'He is kind, but secret: qzq',
  'Open. // secret qzq',
  "Don't tell the players, qzq",
  'Keep this from the party, qzq',
  'For my eyes only. qzq',
  '> **Note to self (GM):** qzq',
  'PLAYERS STOP READING HERE\n\nqzq',
  '## Behind the screen\n\nqzq',
  '## What the players don’t know\n\nqzq',
  '| Name | Secret |\n| - | - |\n| Bob | qzq |',
  '| Name | GM notes | Age |\n|:--|---|---|\n| Bob | qzq | 9 |',
])('%j hides nothing, so it is an error in a field and in a chapter', (text) => {
  for (const files of [bell(`summary: ${JSON.stringify(text)}`), chapter(text)])
    expect(check(files)).toMatchObject({
      found: expect.arrayContaining([expect.stringContaining(' error ')]),
      told: [],
    });
});

test.each([
  'He has a secret, and the GM only hints at it. The GM notes the roll.',
  'A well-hidden door, and a [secret](bells/ding) way. The game master (GM) says where.',
  'Ask your GM: the players know, as does https://secret.example.',
  'Sacred: it may not be moved. Spoiled: it does nothing. Hide: roll Stealth.',
  'It finds doors (secret ones too), and a knife (hidden, it gives +2).',
  'It works 100% of the time, if 3 < 5.',
])('ordinary prose is no attempt to hide: %s', (text) => {
  const files = { ...bell(`summary: |\n  ${text}`), ...chapter(text) };
  expect(check(files).found).toEqual([]);
});

test.each<Record<string, string>>([
  bell('# hidden: yes'),
  bell('# GM only\nsecret: a'),
  bell('# Rings at secret meetings.\naliases: [Hidden Bell, \\Hidden]'),
  { 'toy/bells/secret_door (v2).yaml': 'name: Secret\npitch: A' },
  chapter('Open[^1] <Secret>a[^1]</Secret> and more[^2].\n\n[^1]: b\n\n[^2]: c'),
])('a page that was not meant to be hidden is shown: %j', (files) => {
  const { found, compendium } = check(files);
  expect(found).toEqual([]);
  expect([...compendium.entries, ...compendium.chapters].map(({ origin }) => origin.layer)).toContain(
    'added',
  );
});

test('a hidden page may hold any of the signs, and so may a secret', () => {
  const files = { ...bell('secret: a %%b%%'), ...chapter('Secret: qzq %%qzq%%', 'hidden: yes\n') };
  expect(check(files)).toMatchObject({ found: [], told: [] });
});

test.each([
  '\\<Secret> tags',
  '\\Secret: none',
  'a \\%%b%% c',
  'a \\[spoiler] b',
  'a \\||b|| c',
  'a \\(hidden)',
  '\\GM: You see a door.',
  'He has a \\secret: he sings.',
  '\\Never tell the players the odds.',
])('a backslash prints a sign on purpose, and is not printed itself: %s', (typed) => {
  const { found, ding, town } = check({
    ...bell(`summary: |\n  ${typed}`),
    ...chapter(`${typed}\n\n\`${typed}\``),
  });
  const printed = typed.replace('\\', '');
  expect(found).toEqual([]);
  expect([ding?.data.summary, town?.passages[0]?.text]).toEqual([printed, `${printed} ${printed}`]);
});

test('so it does in a title', () => {
  const { found, compendium } = check({ [CHAPTER]: '---\ntitle: \\Secrets\n---\nOpen.' });
  expect(found).toEqual([]);
  expect(compendium.chapters.map(({ title }) => title)).toContain('Secrets');
});

test('a file that we write does not wrap its lines so that they look like a secret', () => {
  const summary = `${'word '.repeat(18)}is well hidden: he sings all night.`;
  expect(check({ [BELL]: entryYaml({ fields: { name: 'Ding', pitch: 'A', summary } }) }).found).toEqual([]);
});

test('a card, a pack and a form give no entry for a misplaced secret', () => {
  const context = check({}).contextOf(toy);
  const fields = { name: 'Ding', pitch: 'A', summary: 'Loud. [spoiler]qzq[/spoiler]' };
  for (const { entry, diagnostics } of [
    compileFields(fields, BELL, context),
    compileEntry(entryYaml({ fields }), BELL, context),
  ])
    expect([entry, diagnostics.map(({ code }) => code)]).toEqual([undefined, ['misplaced-secret']]);
});

test("a players' pack has no comment and no picture's name, and leaves other files as they were typed", () => {
  const plain = { 'toy/bells/plain.yaml': '\ufeffName:  Plain\r\npitch: A' };
  const { files } = playersPack({
    ...plain,
    'toy/bells/a.yaml': 'name: A\n# secret: qzq\npitch: "C#"',
    'toy/bells/b.yaml': 'name: B\nsecret: qzq\npitch: A\npicture: { file: qzq.jpg, alt: A man }',
  });
  expect(files).toEqual({
    ...plain,
    'toy/bells/a.yaml': 'name: A\npitch: C#\n',
    'toy/bells/b.yaml': 'name: B\npitch: A\n',
  });
  expect(withoutPicture(BELL, 'name: B\nsecret: x\npicture: { file: a.jpg, alt: A }')).toBe(
    'name: B\nsecret: x\n',
  );
});

describe('however its markup is mangled, a secret is hidden or is an error', () => {
  const tag = (word: string) => [`<${word}>`, `</${word}>`];
  const forum = (word: string) => [`[${word}]`, `[/${word}]`];
  const FORMS = [
    ...['Secret', 'Secret', 'Secret', 'Hidden', 'Spoiler', 'GM', 'gm-only'].map(tag),
    ...['spoiler', 'secret', 'hide', 'gm'].map(forum),
    ['<Secret>\n\n', '\n\n</Secret>'],
    ['<Secret />\n\n', '\n\n<Secret />'],
    ['<span class="secret">', '</span>'],
    ['<details>', '</details>'],
    ['<!-- ', ' -->'],
    ['{/* ', ' */}'],
    ['%%', '%%'],
    ['||', '||'],
    ['>!', '!<'],
    ['(GM: ', ')'],
    ['(secret he ', ')'],
    ['\n::: hidden\n', '\n:::'],
    ['\n> [!secret]-\n> ', ''],
    ...['secret: ', '**Secret:** ', 'GM only: ', '## Secret\n\n', 'hidden: yes\n'].map((label) => [
      `\n${label}`,
      '',
    ]),
  ] as [string, string][];
  const WORD = /secret|hidden|spoiler/i;
  const slip = (at: number, change: (word: string, at: number) => string) => (text: string) =>
    text.replace(WORD, (word) => change(word, 1 + (at % (word.length - 2))));
  const mangling = fc.oneof(
    fc.constantFrom(
      (text: string) => text,
      (text: string) => text.toUpperCase(),
      (text: string) => text.toLowerCase(),
      (text: string) => text.replace(WORD, '$&s'),
      (text: string) => text.replace(/(?<=^[<[]\/?)(?=\w)|(?<=\w)(?=[>\]:])/g, ' '),
      (text: string) => text.replace(/^<\//, '<'),
      (text: string) => text.replace(/^<\//, '<\\'),
      (text: string) => text.replace(/(?<=\w)>/, ''),
    ),
    fc.nat(9).map((at) => slip(at, (word, at) => word.slice(0, at) + word.slice(at + 1))),
    fc
      .nat(9)
      .map((at) => slip(at, (word, at) => word.slice(0, at) + word[at + 1] + word[at] + word.slice(at + 2))),
  );
  const around = fc.constantFrom(
    '',
    'Public. ',
    'It`s ',
    '```\n',
    '~~~~\n',
    '- ',
    '> ',
    '| a |\n| - |\n| ',
    '    ',
    '## ',
    '😀 **',
    '[^1]: ',
  );
  const indented = (text: string) => text.replace(/^/gm, '  ');
  const place = fc.constantFrom<(text: string) => Record<string, string>>(
    (text) => chapter(text),
    (text) => chapter(`A note[^1].\n\n${text}\n\nThat\`s all.`),
    (text) => ({ 'toy/bells/ding.mdx': `---\nname: Ding\npitch: A\n---\n${text}` }),
    (text) => bell(`summary: >-\n  Loud\n${indented(text)}`),
    (text) => bell(`summary: |\n  Loud.\n${indented(text)}`),
    (text) => bell(`summary: ${JSON.stringify(text)}`),
    (text) => bell(`summary: Loud. ${text}`),
    (text) => chapter('Open.', `summary: ${JSON.stringify(text)}\n`),
    (text) => ({ 'toy/glossary/word.yaml': `name: Word\ndefinition: ${JSON.stringify(text)}` }),
  );
  const planted = fc
    .tuple(fc.constantFrom(...FORMS), mangling, mangling, around, place, fc.constantFrom('\n', '\r\n'))
    .map(([[open, close], one, other, before, place, lineEnd]) =>
      Object.fromEntries(
        Object.entries(place(`${before}${one(open)}qzq lies${other(close)}`)).map(([path, text]) => [
          path,
          text.replaceAll('\n', lineEnd),
        ]),
      ),
    );

  // FUZZ_RUNS=100000 tries that many, from a new seed.
  const runs = Number(process.env.FUZZ_RUNS);
  test('in any output', { timeout: runs ? Infinity : undefined }, async () => {
    await fc.assert(
      fc.property(planted, (files) => void expect(check(files).told).toEqual([])),
      runs ? { numRuns: runs } : { numRuns: 250, seed: 1 },
    );
  });
});

test.each<[string, Record<string, string>]>([
  [
    'a chapter that cannot be read',
    { ...chapter('A hidden door (<1 round).'), ...bell('summary: See [it](rules/town).\nsecret: a') },
  ],
  [
    'a code block left open',
    { ...chapter('```\n\n## Docks'), ...bell('summary: See [it](rules/town#docks).') },
  ],
  ['a list of sources that cannot be read', { 'toy/sources.yaml': 'us:\n  title: [', ...bell('source: us') }],
  ['a misnamed folder', { 'toy/bels/a.yaml': 'name: A', 'toy/bels/b.yaml': 'name: B' }],
])('%s is one finding, on that file', (_name, files) => {
  expect(check(files).diagnostics.map(({ file }) => file)).toEqual([Object.keys(files)[0]]);
});

test("Obsidian's links are errors that give the form to write", () => {
  const { diagnostics } = check(
    chapter('See [[Luck]] and [[Tying#First knot|the rules]], not \\[[this]].\n\n![[old map.png]]'),
  );
  expect(diagnostics.map(({ code, hint }) => `${code}: ${hint}`)).toEqual([
    'wiki-link: Write [Luck](charms/luck).',
    'wiki-link: Write [the rules](rules/tying#first-knot).',
    'wiki-link: Write ![What it shows](<old map.png>).',
  ]);
});

test('in a vault, links to two headings with the same words each reach their own', () => {
  const { vault } = check(chapter('## Example\n\n## Example\n\n[a](#example) [b](#example-1)'));
  expect(vault.get('Toy/Rules/Town.md')).toContain(
    '## Example\n\n## Example (2)\n\n[a](Town.md#Example) [b](Town.md#Example%20%282%29)',
  );
});

describe('pictures', () => {
  const MAP = { 'pictures/Old Map.PNG': '' };

  test.each(['<../../pictures/Old Map.PNG>', './../../Pictures/old%20map.png'])('%s is found', (typed) => {
    const { found, compendium } = check({ ...MAP, ...chapter(`![A map](${typed})`) });
    expect(found).toEqual([]);
    expect(compendium.chapters.find(({ slug }) => slug === 'town')?.pictures).toMatchObject([
      { path: 'pictures/Old Map.PNG', alt: 'A map' },
    ]);
  });

  test("no output has a picture's file name", () => {
    const files = { ...bell('picture: { file: qzq.png, alt: A man }'), 'toy/bells/qzq.png': '' };
    expect(check(files)).toMatchObject({ found: [], told: [] });
  });

  test.each([
    [chapter('![](<../../pictures/Old Map.PNG>)'), 'error missing-alt'],
    [chapter('![a](map.png)'), 'error missing-picture'],
    [chapter('![a](../../../map.png)'), 'error unsafe-picture'],
    [chapter('![a](/map.png)'), 'error unsafe-picture'],
    [chapter('![a](map.svg)'), 'error wrong-file-type'],
    [bell('picture: { file: map.png, alt: a }'), 'error missing-picture'],
    [bell('picture: { file: ..\\..\\pictures\\Old Map.PNG }'), 'error missing-field'],
    [bell('summary: See ![a](map.png)'), 'warning picture-as-text'],
  ])('%j is a finding', (files, diagnostic) => {
    expect(check({ ...MAP, ...files }).found).toEqual([expect.stringContaining(diagnostic)]);
  });
});
