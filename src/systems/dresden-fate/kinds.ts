import { defineKind, facet } from '../../model/define.ts';
import { entryLink } from '../../model/design-link.ts';
import { errorAt, type FieldDiagnostic } from '../../model/diagnostic.ts';
import { figureOf } from '../../model/figure.ts';
import type { Context, Evaluation } from '../../model/system.ts';
import { slugify } from '../../model/text/fold.ts';
import { capitalised, counted, signed } from '../../model/text/wording.ts';
import { stat, type Section } from '../../model/view.ts';
import type { Ruleset } from './charts.ts';
import { bonusName, SIDES } from './engine/bonus.ts';
import {
  buildBreaches,
  bonusesOf,
  elementsOf,
  powerLabel,
  reachOf,
  focusSlotsOf,
  pointsSpent,
  rotesOf,
  sponsoredCost,
} from './engine/refinement.ts';
import { heightsOf, pyramidOf, shapeText } from './engine/pyramid.ts';
import { casterSchema, POWERS, type Caster } from './schemas.ts';

function evaluate(caster: Caster, { ruleset, find }: Context<Ruleset>): Evaluation {
  const figures = [
    figureOf('points-spent', 'Points spent', pointsSpent(caster.bought, ruleset), caster['points-spent']),
    figureOf('rotes', 'Rotes', rotesOf(caster), caster.rotes),
    figureOf('focus-slots', 'Focus slots', focusSlotsOf(caster), caster['focus-slots']),
  ];
  const diagnostics: FieldDiagnostic[] = buildBreaches(caster, ruleset);
  for (const [index, name] of caster['other-powers'].entries()) {
    const power = find(`powers/${slugify(name)}`);
    if (!power || !('status' in power.data) || power.data.status !== 'banned') continue;
    const message = `The house rules ban "${power.name}".`;
    diagnostics.push(errorAt(['other-powers', index], 'banned-power', message, 'Remove it.'));
  }
  if (caster.powers.includes('sponsored-magic')) {
    const cost = sponsoredCost(caster['sponsor-discount'], ruleset);
    figures.push(figureOf('sponsored-cost', 'Sponsored magic’s refresh', cost, caster['sponsored-cost']));
  } else {
    const hint = 'Add Sponsored magic to the powers, or remove the line.';
    for (const field of (['sponsored-cost', 'sponsor-discount'] as const).filter((each) => caster[each])) {
      const message = `"${field}" is for a caster with Sponsored magic.`;
      diagnostics.push(errorAt([field], 'power-missing', message, hint));
    }
  }
  return { figures, diagnostics };
}

function sectionsOf(caster: Caster): Section[] {
  const pyramids = SIDES.map((side) => ({
    heading: `${capitalised(side)} pyramid`,
    items: pyramidOf(bonusesOf(caster, side)).flatMap(({ supported, unsupported }) =>
      [...supported, ...unsupported].map((bonus) => ({ name: bonusName(bonus), badge: signed(bonus.value) })),
    ),
  }));
  const items = caster['items-of-power'].map((item) => ({
    name: item.name,
    badge: counted(item.refinements, 'Refinement'),
    text: `Holds ${counted(item['focus-slots'], 'focus slot')}. [Size limits apply, and its Refinement does not count towards Mental Toughness](house-rules/refinement-on-an-item-of-power).`,
  }));
  return [...pyramids, { heading: 'Items of Power', items }];
}

export const casters = defineKind({
  id: 'casters',
  name: 'Caster',
  summary: 'Builds whose Refinement and pyramids are checked against the house rules.',
  schema: () => casterSchema,
  evaluate,
  view(caster, { checks }) {
    const powers = caster.powers.map(powerLabel);
    const elements = elementsOf(caster).map(capitalised);
    return {
      stats: [
        ...stat('Powers', powers.join(', '), true),
        ...stat('Refinements', String(caster.refinements), true),
        ...SIDES.filter((side) => reachOf(caster, side) !== 'none').flatMap((side) =>
          stat(capitalised(side), shapeText(heightsOf(bonusesOf(caster, side))), true),
        ),
        ...checks.map(({ key, label, effective }) => ({
          label,
          value: String(effective).replace('-', '−'),
          figure: key,
        })),
        ...stat('Lore', String(caster.lore)),
        ...stat('Elements', elements.join(', ')),
        ...stat('Other powers', caster['other-powers'].join(', ')),
      ],
      sections: sectionsOf(caster),
      facets: { power: powers, element: elements, refinements: caster.refinements },
      actions: [{ label: 'Open in the planner', link: entryLink('refinement-planner', 'plan', caster) }],
    };
  },
  facets: [
    facet('power', { order: POWERS.map(({ label }) => label) }),
    facet('element'),
    facet('refinements', { type: 'number' }),
  ],
  prompts: ['powers', 'lore', 'refinements', 'description'],
});
