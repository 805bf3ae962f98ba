import { expect, test } from 'vitest';
import { asAnnotations, asJson, asText } from '../../../src/compendium/report.ts';
import { checkToy } from '../../support/toy-system.ts';

const { diagnostics } = checkToy({ 'toy/charms/a.yaml': 'name: A\nknots: 2\ncost: 7' });

test('text gives the place, then the message and the hint', () => {
  expect(asText(diagnostics)).toBe(`toy/charms/a.yaml:3:7  error  cost-mismatch
  A lists cost 7, but the rules give 4:
  2 knots 4
  Write "cost: 4", or remove the line and it is computed for you.
`);
});

test('JSON holds the published fields and no others', () => {
  expect(JSON.parse(asJson(diagnostics))).toEqual({
    diagnostics: [
      {
        severity: 'error',
        code: 'cost-mismatch',
        file: 'toy/charms/a.yaml',
        line: 3,
        column: 7,
        message: 'A lists cost 7, but the rules give 4:\n2 knots 4',
        expected: 4,
        actual: 7,
        hint: 'Write "cost: 4", or remove the line and it is computed for you.',
      },
    ],
  });
});

test('an annotation is one workflow command', () => {
  expect(asAnnotations(diagnostics)).toBe(
    '::error file=toy/charms/a.yaml,line=3,col=7,title=cost-mismatch::A lists cost 7, but the rules give 4:%0A2 knots 4%0AWrite "cost: 4", or remove the line and it is computed for you.\n',
  );
});

test("neither a file's name nor its text can issue a command or move the cursor", () => {
  const hostile = checkToy({ 'toy/charms/a,line=9\n::b.yaml': 'name: A\nknots: "1%\\n::warning::x\\e[2J"' });
  const annotations = asAnnotations(hostile.diagnostics);
  expect(annotations).toMatch(
    /^::error file=toy\/charms\/a%2Cline=9%0A%3A%3Ab\.yaml,line=2,[^\n]*1%25%0A[^\n]*\n$/,
  );
  expect(annotations + asText(hostile.diagnostics)).not.toContain('\u001b');
});

test('a long value is quoted in part', () => {
  const text = asText(checkToy({ 'toy/charms/a.yaml': `name: A\nknots: ${'x'.repeat(50_000)}` }).diagnostics);
  expect(text.length).toBeLessThan(1000);
  expect(text).toContain('is not a whole number.');
});
