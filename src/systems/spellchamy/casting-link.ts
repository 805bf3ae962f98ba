interface Castable {
  name: string;
  investment?: string;
  'casting-tn'?: number;
}

/** The link that opens a spell in the casting tool. What the Marshal has not set is left out. */
export function castingLink({ name, investment, 'casting-tn': tn }: Castable, reliability: number): string {
  const query = new URLSearchParams({ name, reliability: String(reliability) });
  if (investment?.trim()) query.set('investment', investment.trim());
  if (tn) query.set('tn', String(tn));
  return `tools/cast?${query}`;
}
