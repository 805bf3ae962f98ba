import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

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

test('the lint rule refuses what the oldest browsers lack, and not its namesakes', async () => {
  const lines = [...REFUSED, ...ALLOWED];
  const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'browsers/no-too-new' });
  const [result] = await eslint.lintText(lines.join(';\n'), { filePath: 'src/client/address.ts' });
  expect(result!.messages.map(({ line }) => lines[line - 1])).toEqual(REFUSED);
});
