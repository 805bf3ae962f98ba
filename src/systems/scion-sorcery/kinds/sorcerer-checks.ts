import type { Derivation } from '../../../model/derivation.ts';
import type { Problem } from '../../../model/diagnostic.ts';
import type { Figure } from '../../../model/figure.ts';
import type { Evaluation } from '../../../model/system.ts';
import { capitalised } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { clashOfWills, minimumRelic, prohibitionsOwed, talismanSupply } from '../engine/ratings.ts';
import { prohibitionProblems, relicProblems } from '../engine/sheet-problems.ts';
import type { SorcererEntry } from './sorcerer-schema.ts';

const OWNERS = {
  patron: 'patronage',
  prohibitions: 'prohibition',
  talisman: 'talisman',
  relic: 'talisman',
  'session-legend': 'talisman',
} as const;

function error(code: string, field: string, message: string, hint: string): Problem {
  return { severity: 'error', code, path: [field], message, hint };
}

function figure(field: string, label: string, derivation: Derivation, printed?: number): Figure {
  return { field, label, derivation, printed: printed ?? null, path: [field] };
}

function strayFields(sorcerer: SorcererEntry): Problem[] {
  const given: Record<string, unknown> = { ...sorcerer, prohibitions: sorcerer.prohibitions[0] };
  return Object.entries(OWNERS)
    .filter(([field, owner]) => given[field] !== undefined && owner !== sorcerer['source-of-power'])
    .map(([field, owner]) =>
      error(
        'wrong-source-of-power',
        field,
        `"${field}" is for a sorcerer whose source of power is ${capitalised(owner)}.`,
        'Remove the line, or change the source of power.',
      ),
    );
}

function talisman(sorcerer: SorcererEntry, ruleset: Ruleset): Evaluation {
  const { relic, legend } = sorcerer;
  const least = minimumRelic(legend, ruleset);
  if (relic === undefined) {
    const hint = `Add "relic: ${least.total}", or a higher level.`;
    return {
      figures: [],
      problems: [error('relic-missing', 'source-of-power', 'A Talisman needs a Relic level.', hint)],
    };
  }
  const supply = talismanSupply({ relic, legend }, ruleset);
  return {
    figures: [
      figure('session-legend', 'Legend each session', supply, sorcerer['session-legend']),
      figure('minimum-relic', 'Minimum Relic', least),
    ],
    problems: relicProblems({ relic, legend }, ruleset),
  };
}

function patronage({ patron, fatebindings }: SorcererEntry): Evaluation {
  const problems = [
    !patron &&
      error(
        'patron-missing',
        'source-of-power',
        'Patronage needs a Patron.',
        'Add a "patron:" line that says who it is.',
      ),
    fatebindings.length > 0 &&
      error(
        'other-fatebinding',
        'fatebindings',
        'A sorcerer with a Patron can have no other Fatebinding.',
        'Remove them. The Patron goes under "patron".',
      ),
  ];
  return { figures: [], problems: problems.filter((problem) => problem !== false) };
}

function prohibition(sorcerer: SorcererEntry, ruleset: Ruleset): Evaluation {
  return {
    figures: [figure('prohibitions-owed', 'Prohibitions', prohibitionsOwed(sorcerer.legend, ruleset))],
    problems: prohibitionProblems(sorcerer, ruleset),
  };
}

const BY_SOURCE = new Map(Object.entries({ talisman, patronage, prohibition }));

export function evaluateSorcerer(sorcerer: SorcererEntry, ruleset: Ruleset): Evaluation {
  const own = BY_SOURCE.get(sorcerer['source-of-power'])?.(sorcerer, ruleset);
  const clash = clashOfWills({ ...sorcerer, skill: sorcerer['sorcery-skill'] });
  return {
    figures: [
      figure('clash-of-wills', 'Clash of Wills', clash, sorcerer['clash-of-wills']),
      ...(own?.figures ?? []),
    ],
    problems: [...(own?.problems ?? []), ...strayFields(sorcerer)],
  };
}
