import { defineKind, facet } from '../../../model/define.ts';
import { figureOf } from '../../../model/figure.ts';
import {
  buildFindings,
  conductOf,
  creationPoints,
  definingLevel,
  pointsSpent,
  tierOf,
} from '../engine/construct.ts';
import { constructSchema } from '../schemas.ts';
import { spellFigures, spellDiagnostics, spellFacets, spellView } from './spells.ts';

export const constructs = defineKind({
  id: 'constructs',
  name: 'Construct',
  summary: 'Golems, undead and the like, each checked against both of its budgets and its skill cap.',
  schema: constructSchema,
  labels: { 'spell-potential': 'potential', 'dice-glances': 'glances', 'mental-health': 'stress' },
  evaluate(construct, { ruleset }) {
    const points = creationPoints(construct, ruleset);
    return {
      figures: [
        figureOf('creation-points', 'Creation points', points, construct['creation-points']),
        { ...figureOf('points-spent', 'Creation points spent', pointsSpent(construct, ruleset)), path: [] },
        ...spellFigures(construct, true, ruleset),
      ],
      diagnostics: [...spellDiagnostics(construct, ruleset), ...buildFindings(construct, ruleset)],
    };
  },
  view(construct, { ruleset }) {
    const view = spellView(construct, true, ruleset);
    const { glances } = construct;
    const tier = tierOf(glances, ruleset);
    const points = creationPoints(construct, ruleset).total;
    const conduct = conductOf(construct);
    const skills = [
      { name: construct['defining-skill'].name, level: definingLevel(construct, ruleset) },
      ...construct.skills,
    ];
    return {
      ...view,
      stats: [
        { label: 'Creation points', value: String(points), figure: 'creation-points', key: true },
        { label: 'Tier', value: `[${tier.label}](tiers/${tier.id}), ${glances} Dice/Glances`, key: true },
        { label: 'Physical Health', value: String(construct['physical-health']) },
        { label: 'Stress', value: String(construct.stress) },
        { label: 'Skills', value: skills.map(({ name, level }) => `${name} ${level}`).join(', ') },
        { label: 'Control', value: `[${conduct.label}](rules/constructs#control). ${conduct.text}` },
        ...view.stats,
      ],
      facets: { ...view.facets, tier: [tier.label], conduct: [conduct.label], points },
    };
  },
  facets: [
    facet('tier', { order: ['Simple', 'Complex'] }),
    facet('conduct', { label: 'Control' }),
    facet('points', { label: 'Creation points', type: 'number' }),
    ...spellFacets,
  ],
  prompts: [
    'effect',
    'glances',
    'potential',
    'purchases',
    'defining-skill',
    'skills',
    'physical-health',
    'stress',
    'control',
    'mind',
  ],
});
