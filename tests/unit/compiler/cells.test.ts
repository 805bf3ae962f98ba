import { describe, expect, test } from 'vitest';
import { checkToy } from '../../support/toy-system.ts';

const chart = (silk: number) => ({
  'toy/tables/cords.yaml': `title: Cords
columns: [{ key: id, heading: Cord }]
rows: [{ id: silk, value: ${silk}, knots: 7 }, { id: old-hemp, value: -2 }]`,
});

function chapter(body: string, silk = 3) {
  const files = { 'toy/rules/house.mdx': `---\ntitle: House\n---\n${body}\n` };
  const { compendium, diagnostics } = checkToy(files, chart(silk));
  return { body: compendium.chapters.find(({ slug }) => slug === 'house')?.body, diagnostics };
}

describe('<Cell> in a chapter', () => {
  test.each([
    ['<Cell of="cords#silk" />', '3'],
    ['<Cell of="cords#silk" cell="knots" />', '7'],
    ['<Cell of="cords#silk" signed="yes" />', '+3'],
    ['<Cell of="Cords#Old Hemp" signed="No" />', '−2'],
  ])('%s prints %s', (tag, number) => {
    const { body, diagnostics } = chapter(`It is ${tag}.`);
    expect(diagnostics).toEqual([]);
    expect(body?.passages[0]?.text).toBe(`It is ${number}.`);
  });

  test('it follows the chart, and its working names the row', () => {
    const { body } = chapter('It is <Cell of="cords#silk" />.', 8);
    expect(Object.values(body!.results)).toMatchObject([
      { value: 8, derivation: { steps: [{ rule: 'tables/cords#silk' }] } },
    ]);
  });

  test.each([
    ['<Cell of="cord#silk" />', 'There is no chart "cord".', 'Did you mean "cords"?'],
    ['<Cell of="cords#silks" />', 'The chart "cords" has no row "silks".', 'Did you mean "silk"?'],
    [
      '<Cell of="cords#silk" cell="knot" />',
      'The row "cords#silk" has no number "knot".',
      'Did you mean "knots"?',
    ],
    ['<Cell of="cords#silk" sined="yes" />', '<Cell> has no property "sined".', 'Did you mean "signed"?'],
    [
      '<Cell of="cords" />',
      '<Cell> needs a chart and one of its rows.',
      'Write them as of="components#vocal".',
    ],
  ])('%s is an error that names the cause', (tag, message, hint) => {
    expect(chapter(`It is ${tag}.`).diagnostics).toMatchObject([
      { severity: 'error', line: 4, message, hint },
    ]);
  });
});

describe('<Cell> in the prose of a YAML file', () => {
  test('an entry, a term and a ruling print the number, though their files come before the chart', () => {
    const text = `Silk adds <Cell of='cords#silk' signed="yes"/>.`;
    const { compendium, diagnostics } = checkToy(
      { 'toy/charms/test.yaml': `name: Test\nknots: 1\neffect: ${text}` },
      {
        ...chart(4),
        'toy/glossary/silk.yaml': `name: Silk\ndefinition: ${text}`,
        'toy/rulings/t1.yaml': `title: Wax\ntopic: Cords\ntype: gap\nbook: Silent.\nruling: ${text}\nwhy: It fits.`,
      },
    );
    expect(diagnostics).toEqual([]);
    expect(compendium.entries.find(({ slug }) => slug === 'test')?.data).toMatchObject({
      effect: 'Silk adds +4.',
    });
    expect(compendium.books[0]).toMatchObject({
      terms: [{ definition: 'Silk adds +4.' }],
      rulings: [{ ruling: 'Silk adds +4.' }],
    });
  });

  test('a row that is not there is an error at its field', () => {
    const charm = 'name: Test\nknots: 1\neffect: Adds <Cell of="cords#wool" />.';
    expect(checkToy({ 'toy/charms/test.yaml': charm }, chart(3)).diagnostics).toMatchObject([
      { code: 'dangling-link', line: 3, message: 'The chart "cords" has no row "wool".' },
    ]);
  });
});
