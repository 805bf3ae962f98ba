import { describe, expect, test } from 'vitest';
import { checkFiles } from '../../support/content.ts';
import { SAMPLE_LASH } from '../../support/sample-lash.ts';
import { checkCharm } from '../../support/toy-system.ts';

describe('a spell as people type it', () => {
  const swap = (from: string, to: string) => {
    expect(SAMPLE_LASH).toContain(from);
    return SAMPLE_LASH.replace(from, to);
  };
  const forms = {
    'lower-case dice': swap('6D', '6d'),
    'dice with their sides': swap('6D', '6D6'),
    'keys and values in capitals': swap('skill: Evocation', 'SKILL: EVOCATION'),
    'one value for a list': swap('[Fire]', 'fire'),
    'a list on its own lines': swap('[Fire]', '\n  - Fire\n  -'),
    'components that say no': `${SAMPLE_LASH}gestures: none\nmaterial: No\nritual:\n`,
    'a capitalised unit': swap('2 rounds', '2 Rounds'),
    'quoted numbers': swap('mojo: 5', 'mojo: "5"'),
    'a byte-order mark and CRLF': `\ufeff${SAMPLE_LASH.replaceAll('\n', '\r\n')}`,
    'non-breaking spaces': SAMPLE_LASH.replaceAll(' ', '\u00a0'),
    'a tab after each colon': SAMPLE_LASH.replace(/^(\w+): /gm, '$1:\t'),
    'every line indented': SAMPLE_LASH.replace(/^/gm, '  '),
    'document markers': `---\n# Mine\n${SAMPLE_LASH}---\n`,
    'the labels of the book': swap('elements:', 'Element(s) Used:')
      .replace('name:', 'Spell Name:')
      .replace('mojo: 5', 'Mojo Cost: 5')
      .replace('focus: Copper', 'Focus Item: Copper')
      .replace('effect:', 'Effect(s):'),
  };
  const pairs = {
    pips: ['dice: 4D+2', 'dice: 4D + 2'],
    'accents typed apart': ['material: Épée', 'material: E\u0301pe\u0301e'],
    'two names for an element': ['elements: [Earth, Spirit]', 'elements: ["Chi (Earth)", Spirit/Force]'],
    'a short unit': ['duration: 1 minute', 'duration: 1 min'],
    'a curly inch mark': ['range: 5"', 'range: 5”'],
  };
  const texts = [
    SAMPLE_LASH,
    ...Object.values(forms),
    ...Object.values(pairs).flatMap((pair) =>
      pair.map(
        (line) =>
          `name: A\neffect: B\nskill: Evocation\n${line.startsWith('dice') ? '' : 'dice: 5D\n'}${line}`,
      ),
    ),
  ];
  const { compendium, diagnostics } = checkFiles(
    Object.fromEntries(texts.map((text, index) => [`dresden-d6/spells/typed-${index}.yml`, text])),
  );
  const dataAt = (index: number) => compendium.entries.find(({ slug }) => slug === `typed-${index}`)!.data;

  test('has no findings', () => expect(diagnostics).toEqual([]));

  test.each(Object.keys(forms).map((name, index) => [name, index + 1] as const))(
    'is the same entry with %s',
    (_name, index) => expect(dataAt(index)).toEqual(dataAt(0)),
  );

  test.each(
    Object.keys(pairs).map((name, index) => [name, Object.keys(forms).length + 1 + 2 * index] as const),
  )('is the same entry with %s', (_name, index) => expect(dataAt(index + 1)).toEqual(dataAt(index)));
});

const charm = (line: string) => checkCharm(`name: Test\nknots: 1\n${line}\ncost: 2\n`);

test('braces, angle brackets and bars in prose are text', () => {
  const effect = 'Rolls {3D} on 1|3 if Strength <b>3D</b> or < 2D.';
  const { entry, found } = charm(`effect: ${effect}`);
  expect(found).toEqual([]);
  expect(entry?.data).toMatchObject({ effect });
});

test.each([
  ['effect: Damage: 5D to all', 'holds a colon, which YAML takes for the start of another field'],
  ['effect: It does this:', 'holds a colon, which YAML takes for the start of another field'],
  ['effect: "Burn!" she says', 'starts with a quotation mark, so YAML expects it to end at the next one'],
  [
    "effect: 'Tis the witch's hour",
    'starts with a quotation mark, so YAML expects it to end at the next one',
  ],
  ['effect: [Luck](charms/luck) but worse', 'starts with a link, which YAML takes for a list'],
  ['effect: {3D} of fire', 'starts with "{", which has a meaning of its own in YAML'],
  ['effect: *Boom* it goes', 'starts with "*", which has a meaning of its own in YAML'],
  ['effect: *Boom*', 'starts with "*", which has a meaning of its own in YAML'],
  ['effect: &c and so on', 'starts with "&", which has a meaning of its own in YAML'],
  ['effect: ! Boom', 'starts with "!", which has a meaning of its own in YAML'],
  ['effect: @dawn it ends', 'starts with "@", which has a meaning of its own in YAML'],
  ['effect: > 5 knots snap', 'starts with ">", which has a meaning of its own in YAML'],
  ['effect: - one thing', 'starts with "-", which has a meaning of its own in YAML'],
])('%s is refused at its text, with the cause', (line, cause) => {
  const { found, diagnostics, entry } = charm(line);
  expect(found).toEqual(['3:9 broken-yaml']);
  expect(diagnostics[0]?.message).toBe(`This line is not valid YAML: the text of "effect" ${cause}.`);
  expect(diagnostics[0]?.hint).toContain('Write ">-" after the colon');
  expect(entry?.data).toMatchObject({ effect: line.slice('effect: '.length) });
});

test.each([
  ['effect:It burns', '3:8 broken-yaml', 'the colon after "effect" needs a space behind it.'],
  ['effect: "It burns', '3:9 broken-yaml', 'the " after "effect" is never closed.'],
  ['cords: [silk, hemp', '3:8 broken-yaml', 'the [ after "cords" is never closed.'],
  ['effect: It burns\nand burns', '4:1 broken-yaml', 'it does not start with the name of a field.'],
  ['cords:\n\t- silk', '4:1 broken-yaml', 'YAML does not allow a tab here.'],
  ['effect: >-\n\tIt burns', '4:1 broken-yaml', 'YAML does not allow a tab here.'],
  ['effect: >-\n  It burns\n\tand burns', '5:1 broken-yaml', 'YAML does not allow a tab here.'],
  ['```', '3:1 broken-yaml', 'it is the fence of a Markdown code block.'],
  ['Knots: 2', '3:1 repeated-key', '"knots" is given twice.'],
  ['Knot(s) Tied: 2', '3:1 repeated-key', '"knots" is given twice.'],
  ['---\nname: Other', '3:1 broken-yaml', 'A second entry starts here, after "---".'],
  ['effect: {fire}', '3:9 invalid-value', '"effect" takes one value, but this is a set of fields.'],
  ['effect:\n  - one\n  - two', '4:3 invalid-value', '"effect" takes one value, but this is a list.'],
  ['waxed: maybe', '3:8 invalid-value', 'waxed: "maybe" is neither yes nor no.'],
])('%j is refused with its place and cause', (line, place, message) => {
  const { found, diagnostics } = charm(line);
  expect(found).toEqual([place]);
  expect(diagnostics[0]?.message).toContain(message);
});

test('a slip in one line hides no finding on the others', () => {
  const { found } = checkCharm('name: Test: the first\nknots:2\neffect: "A" b\ncost: 5\n');
  expect(found).toEqual(['1:7 broken-yaml', '2:7 broken-yaml', '3:9 broken-yaml', '4:7 cost-mismatch']);
});

test.each([
  ['effect: It hits target #2 hardest', ['3:24 text-cut-short']],
  ['effect: Roll twice the # of dice', ['3:24 text-cut-short']],
  ['effect: #1 in the land', ['3:9 text-cut-short']],
  ['effect: It burns them all. # to be reworded', []],
  ['effect: It burns them all  # to be reworded', []],
  ['effect: "It hits target #2"', []],
  ['cords: silk # or hemp', []],
  ['effect: # nothing yet', []],
])('a "#" in %j is warned of only where it may cut a sentence short', (line, expected) => {
  expect(charm(line).found).toEqual(expected);
});

test.each(['', '\n\n', '# only a comment\n', '---\n'])('the file %j is empty', (text) => {
  expect(checkCharm(text).diagnostics).toMatchObject([
    { code: 'empty-file', message: 'The file holds no fields.' },
  ]);
});

test.each(['Just a sentence.', '- name: Test', 'null'])('the file %j is no entry', (text) => {
  expect(checkCharm(text).diagnostics).toMatchObject([{ severity: 'error', line: 1 }]);
});

test('a misspelt field is one finding, and still counts in the sum', () => {
  const { diagnostics } = checkCharm('nmae: Test\nname: Test\nknts: 2\ncost: 4\n');
  expect(diagnostics).toMatchObject([
    { line: 1, column: 1, message: 'There is no field "nmae".', hint: 'Did you mean "name"?' },
    { line: 3, column: 1, message: 'There is no field "knts".', hint: 'Did you mean "knots"?' },
  ]);
});

test('a misspelt value is placed within its list, and gets a guess', () => {
  expect(charm('cords:\n  -\n  - silk\n  - hmep').diagnostics).toMatchObject([
    { line: 6, column: 5, message: 'cords: "hmep" is not one of the choices.', hint: 'Did you mean "hemp"?' },
  ]);
});

test('all the faults of a file are reported together', () => {
  const { found } = checkCharm('knots: many\ncolour: red\neffect: See [it](charms/lcuk).\n');
  expect(found.sort()).toEqual([
    '1:1 missing-field',
    '1:8 invalid-value',
    '2:1 unknown-field',
    '3:9 dangling-link',
  ]);
});

test.each(['__proto__', 'constructor', 'toString'])('a field called %s is just an unknown one', (key) => {
  expect(charm(`${key}: { knots: 5 }`).found).toEqual(['3:1 unknown-field']);
});

test('an alias stands for the value that it names', () => {
  expect(checkCharm('name: &n Test\nknots: 1\neffect: *n').entry?.data).toMatchObject({ effect: 'Test' });
});
