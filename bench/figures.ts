export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? NaN;
}

export function median(values: readonly number[]): number {
  return (
    (percentile(values, 0.5) -
      percentile(
        values.map((value) => -value),
        0.5,
      )) /
    2
  );
}

/** The median, with the least and the greatest. */
export function spread(values: readonly number[], unit: string, digits: number = 1): string {
  const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((value) =>
    value.toFixed(digits),
  );
  return `${middle} ${unit} (${least} to ${most})`;
}

export function ratio(ours: readonly number[], other: readonly number[]): string {
  return (median(ours) / median(other)).toFixed(2);
}

/** One row of the Markdown table that the benchmark prints. */
export function report(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}
