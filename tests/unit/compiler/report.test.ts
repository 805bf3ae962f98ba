import { expect, test } from 'vitest';
import { asAnnotations, asJson, asSummary, asText } from '../../../src/output/report.ts';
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

test('an annotation is one workflow command, whose message names its place', () => {
  expect(asAnnotations(diagnostics)).toBe(
    '::error file=toy/charms/a.yaml,line=3,col=7,title=cost-mismatch::toy/charms/a.yaml:3:7%0AA lists cost 7, but the rules give 4:%0A2 knots 4%0AWrite "cost: 4", or remove the line and it is computed for you.\n',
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

test('a summary lists findings past the tenth, errors first, and no text can end its fence', () => {
  const many = Array.from({ length: 30 }, (_, at) => ({
    ...diagnostics[0]!,
    line: at + 1,
    severity: at === 29 ? ('error' as const) : ('warning' as const),
    message: '\n```\n<img src=x> @someone',
  }));
  const summary = asSummary(many);
  expect(summary).toMatch(
    /^## Findings: 1 error, 29 warnings\n\n````text\ntoy\/charms\/a.yaml:30:7 {2}error/,
  );
  expect(summary.match(/^toy\/charms\/a.yaml:\d+:7/gm)).toHaveLength(30);
  expect(summary.split('````').at(-1)).toBe('\n');
  expect(summary.split('````')).toHaveLength(3);
});

test('a summary stays within 1 MiB, and says where the rest is', () => {
  const summary = asSummary(Array(1000).fill({ ...diagnostics[0], message: '불'.repeat(500) }));
  expect(Buffer.byteLength(summary)).toBeLessThan(2 ** 20);
  expect(summary).toMatch(/the first \d{3} of 1000\. The step's log has them all/);
});

test('a long value is quoted in part', () => {
  const text = asText(checkToy({ 'toy/charms/a.yaml': `name: A\nknots: ${'x'.repeat(50_000)}` }).diagnostics);
  expect(text.length).toBeLessThan(1000);
  expect(text).toContain('is not a whole number.');
});
