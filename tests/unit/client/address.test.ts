import { expect, onTestFinished, test, vi } from 'vitest';
import { currentSearch, setAddress } from '../../../src/client/address.ts';

test('a held key never writes the address 100 times in ten seconds, and the last address stands', () => {
  const writes: { at: number; url: string }[] = [];
  vi.useFakeTimers();
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('location', { href: 'https://example.org/' });
  vi.stubGlobal('history', {
    replaceState: (_state: unknown, _title: string, url: string) => writes.push({ at: Date.now(), url }),
  });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  for (let key = 1; key <= 1000; key++) {
    vi.advanceTimersByTime(30);
    setAddress(`?q=${key}`);
  }
  expect(currentSearch()).toBe('?q=1000');
  vi.runAllTimers();
  expect(writes.at(-1)?.url).toBe('?q=1000');
  const busiest = writes.map(
    ({ at }) => writes.filter((each) => each.at >= at && each.at <= at + 10_000).length,
  );
  expect(Math.max(...busiest)).toBeLessThan(100);
});
