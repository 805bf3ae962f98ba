import { defineKind, facet } from '../../model/define.ts';
import { entryLink } from '../../model/design-link.ts';
import { errorAt, type CitedDiagnostic, type FieldDiagnostic } from '../../model/diagnostic.ts';
import { entryFields } from '../../model/fields/entry-fields.ts';
import { choice, group, prose } from '../../model/fields/fields.ts';
import { figureOf } from '../../model/figure.ts';
import type { Evaluation, Context } from '../../model/system.ts';
import { fold } from '../../model/text/fold.ts';
import { capitalised, counted } from '../../model/text/wording.ts';
import { stat, type Tag } from '../../model/view.ts';
import { rowIn } from '../../rules/ruleset.ts';
import type { Ruleset } from './charts.ts';
import { percentText, rowRange, rowResult, vengeanceChance } from './engine/hubris.ts';
import { clashOfWills, minimumRelic, prohibitionsOwed, SOURCES, talismanSupply } from './engine/ratings.ts';
import { sorcererSchema, type SorcererEntry } from './schemas.ts';

export const consequences = defineKind({
  id: 'consequences',
  name: 'Consequence of hubris',
  plural: 'Consequences of hubris',
  summary: 'What an offended God does when a hubris die succeeds.',
  schema: (ruleset: Ruleset) =>
    group('A row of the hubris chart, or one way to play it.', {
      ...entryFields,
      hubris: choice(
        'Its row of the hubris chart, such as 5-6.',
        Object.values(ruleset.charts.hubris).map((row) => ({ id: row.id, label: rowRange(row) })),
      ),
      notes: prose('How it plays at the table.').optional(),
    }),
  view({ hubris, notes }, { ruleset }) {
    const row = rowIn(ruleset.charts.hubris, hubris);
    const risks = Object.values(ruleset.charts['target-numbers']).map((tier) => ({
      label: `Risk at target ${tier.target}`,
      value: [row.from, row.to].map((dice) => percentText(vengeanceChance(dice, tier.target))).join(' to '),
    }));
    return {
      lead: rowResult(row),
      stats: [
        { label: 'Hubris dice', value: `[${rowRange(row)}](tables/hubris#${row.id})`, key: true },
        ...risks,
      ],
      sections: [{ heading: 'Notes', text: notes }],
      facets: { hubris: [rowRange(row)] },
    };
  },
  facets: [facet('hubris', { label: 'Hubris dice' })],
  prompts: ['hubris', 'notes'],
});

const OWNERS = {
  patron: 'patronage',
  prohibitions: 'prohibition',
  talisman: 'talisman',
  relic: 'talisman',
  'session-legend': 'talisman',
} as const;

function strayFields(sorcerer: SorcererEntry): FieldDiagnostic[] {
  const given: Record<string, unknown> = { ...sorcerer, prohibitions: sorcerer.prohibitions[0] };
  return Object.entries(OWNERS).flatMap(([field, owner]) => {
    if (given[field] === undefined || owner === sorcerer['source-of-power']) return [];
    const message = `"${field}" is for a sorcerer whose source of power is ${capitalised(owner)}.`;
    const hint = 'Remove the line, or change the source of power.';
    return errorAt([field], 'wrong-source-of-power', message, hint);
  });
}

function prohibitionErrors({ prohibitions, legend }: SorcererEntry, owed: number): CitedDiagnostic[] {
  const cited = { rule: 'sources-of-power/prohibition', ruling: 'H9' };
  const named = prohibitions.length;
  if (named !== owed) {
    const message = `At Legend ${legend} a sorcerer keeps ${counted(owed, 'prohibition')}, and this one names ${named}.`;
    const hint = named < owed ? `Add ${owed - named} more, each on its own line.` : `Remove ${named - owed}.`;
    const error = errorAt(['prohibitions'], 'prohibition-count', message, hint);
    return [{ ...error, ...cited, expected: owed, actual: named }];
  }
  const again = prohibitions.findIndex((each, at) => prohibitions.map(fold).indexOf(fold(each)) < at);
  const message = `"${prohibitions[again]}" is listed twice.`;
  const hint = 'Put another in its place.';
  return again < 0
    ? []
    : [{ ...errorAt(['prohibitions', again], 'repeated-prohibition', message, hint), ...cited }];
}

function evaluate(sorcerer: SorcererEntry, { ruleset }: Context<Ruleset>): Evaluation {
  const { 'source-of-power': source, legend, relic } = sorcerer;
  const clash = clashOfWills({ ...sorcerer, skill: sorcerer['sorcery-skill'] });
  const figures = [figureOf('clash-of-wills', 'Clash of Wills', clash, sorcerer['clash-of-wills'])];
  const errors: (FieldDiagnostic | CitedDiagnostic)[] = [];
  const least = minimumRelic(legend, ruleset);

  if (source === 'patronage' && !sorcerer.patron) {
    const hint = 'Add a "patron:" line that says who it is.';
    errors.push(errorAt(['source-of-power'], 'patron-missing', 'Patronage needs a Patron.', hint));
  }
  if (source === 'patronage' && sorcerer.fatebindings.length > 0) {
    const message = 'A sorcerer with a Patron can have no other Fatebinding.';
    const hint = 'Remove them. The Patron goes under "patron".';
    errors.push(errorAt(['fatebindings'], 'other-fatebinding', message, hint));
  }
  if (source === 'prohibition') {
    const owed = prohibitionsOwed(legend, ruleset);
    figures.push(figureOf('prohibitions-owed', 'Prohibitions', owed));
    errors.push(...prohibitionErrors(sorcerer, owed.total));
  }
  if (source === 'talisman' && relic === undefined) {
    const hint = `Add "relic: ${least.total}", or a higher level.`;
    errors.push(errorAt(['source-of-power'], 'relic-missing', 'A Talisman needs a Relic level.', hint));
  }
  if (source === 'talisman' && relic !== undefined) {
    const supply = talismanSupply({ relic, legend }, ruleset);
    figures.push(figureOf('session-legend', 'Legend each session', supply, sorcerer['session-legend']));
    figures.push(figureOf('minimum-relic', 'Minimum Relic', least));
    if (relic < least.total) {
      const message = `Relic ${relic} is below the minimum of ${least.total} for a Talisman at Legend ${legend}.`;
      const error = errorAt(['relic'], 'relic-too-low', message, `Raise the Relic to level ${least.total}.`);
      const rule = 'sources-of-power/talisman';
      errors.push({ ...error, expected: least.total, actual: relic, rule, ruling: 'H7' });
    }
  }
  return { figures, diagnostics: [...errors, ...strayFields(sorcerer)] };
}

export const sorcerers = defineKind({
  id: 'sorcerers',
  name: 'Sorcerer',
  summary: 'Characters checked against their source of power, ready to open in the tracker.',
  schema: () => sorcererSchema,
  references: (sorcerer) => [
    { link: `sources-of-power/${sorcerer['source-of-power']}`, path: ['source-of-power'] },
    ...sorcerer.motifs.map((slug, index) => ({ link: `motifs/${slug}`, path: ['motifs', index] })),
  ],
  evaluate,
  view(sorcerer, { checks, find }) {
    const { 'source-of-power': source, 'sorcery-skill': skill, ...fields } = sorcerer;
    const tagOf = (link: string): Tag => ({ label: find(link)?.name ?? link, link });
    const power = { ...tagOf(`sources-of-power/${source}`), icon: source };
    const tags = sorcerer.motifs.map((slug) => tagOf(`motifs/${slug}`));
    const motifs = tags.map(({ label }) => label);
    const link = entryLink('tracker', 'sheet', fields, { source, motifs, skill });
    const bullets = (lines: string[]): string => lines.map((line) => `- ${line}`).join('\n');
    return {
      stats: [
        ...stat('Legend', String(sorcerer.legend), true),
        { label: 'Source of power', value: power.label, key: true, tags: [power] },
        ...stat('Motifs', motifs.join(', '), true).map((line) => ({ ...line, tags })),
        ...checks.map(({ key, label, effective }) => ({ label, value: String(effective), figure: key })),
        ...stat('Sorcery Skill', String(skill || '')),
        ...stat('Occult', String(sorcerer.occult || '')),
        ...stat('Patron', sorcerer.patron),
        ...stat('Talisman', sorcerer.talisman),
        ...stat('Relic level', sorcerer.relic?.toString()),
      ],
      sections: [
        { heading: 'Prohibitions', text: bullets(sorcerer.prohibitions) },
        { heading: 'Fatebindings', text: bullets(sorcerer.fatebindings) },
      ],
      facets: { power: [power.label], motif: motifs, legend: sorcerer.legend },
      actions: SOURCES.some((id) => id === source) ? [{ label: 'Open in the tracker', link }] : [],
    };
  },
  facets: [facet('power', { label: 'Source of power' }), facet('motif'), facet('legend', { type: 'number' })],
  prompts: [
    'legend',
    'source-of-power',
    'motifs',
    'sorcery-skill',
    'occult',
    'patron',
    'prohibitions',
    'relic',
  ],
});
