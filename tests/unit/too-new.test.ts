import { join } from 'node:path';
import { ESLint, Linter } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { noTooNew } from '../../scripts/too-new.js';
import { scratch } from '../support/scratch.ts';

const REFUSED = [
  'Map.groupBy([1], String)',
  'new URLSearchParams().size',
  'new Set([1]).union(new Set([2]))',
  'new Map().keys().map(String)',
  'Promise.withResolvers()',
  'URL.canParse("")',
  'Response.json({})',
  'requestIdleCallback(String)',
  'window.requestIdleCallback(String)',
  'document.body.showPopover()',
  '/a/v',
];
const ALLOWED = ['new Set().size', '[1].toSorted()', 'new Response().json()', '({ union: 1 }).union'];

test('the lint rule refuses what the oldest browsers lack, and not its namesakes', () => {
  const lines = [...REFUSED, ...ALLOWED];
  const code = lines.join(';\n');
  const compilerOptions = { lib: ['esnext', 'dom'], types: [] };
  const cwd = scratch({ 'a.ts': code, 'tsconfig.json': JSON.stringify({ compilerOptions }) });
  const config: Linter.Config = {
    files: ['*.ts'],
    languageOptions: { parser: typescript.parser, parserOptions: { project: true, tsconfigRootDir: cwd } },
    plugins: { browsers: { rules: { 'no-too-new': noTooNew } } },
    rules: { 'browsers/no-too-new': 'error' },
  };
  const messages = new Linter({ cwd }).verify(code, config, join(cwd, 'a.ts'));
  expect(messages.map(({ line }) => lines[line - 1])).toEqual(REFUSED);
});

test('it is on for code that reaches a browser, and off for the command line', async () => {
  const eslint = new ESLint();
  const ruleFor = async (file: string) =>
    (await eslint.calculateConfigForFile(file)).rules['browsers/no-too-new'];
  expect(await ruleFor('src/systems/dresden-d6/ui/tools/designer.tsx')).toEqual([2]);
  expect(await ruleFor('src/cli/check.ts')).toBeUndefined();
});
