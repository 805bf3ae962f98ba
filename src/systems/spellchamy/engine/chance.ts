/** An exact chance: so many of so many equally likely cases. */
export interface Chance {
  ways: number;
  of: number;
}

export function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

/** In lowest terms: "5/36". */
export function fraction({ ways, of }: Chance): string {
  const factor = commonFactor(ways, of);
  return `${ways / factor}/${of / factor}`;
}

/** To two places. What is merely very likely or very unlikely is never shown as certain or impossible. */
export function percent(chance: number): string {
  const shown = (chance * 100).toFixed(2);
  if (shown === '0.00' && chance > 0) return 'under 0.01%';
  return shown === '100.00' && chance < 1 ? 'over 99.99%' : `${shown}%`;
}
