import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import {
  bindFields,
  NumberField,
  Segments,
  SelectField,
  Tick,
  toggled,
} from '../../../../components/kit/controls.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { useSetting } from '../../../../components/kit/state.ts';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { againstStock } from '../../../../rules/stock.ts';
import type { Ruleset } from '../../charts.ts';
import { beamDice } from '../../engine/effect.ts';
import { mojoCost } from '../../engine/price.ts';
import { spellDiagnostics } from '../../engine/spell-diagnostics.ts';
import { improvisedDifficulty } from '../../engine/spell-difficulty.ts';
import { COMPONENTS } from '../../notation/component.ts';
import { formatDice } from '../../notation/dice.ts';
import { LONGEST_COUNT, TIME_UNITS } from '../../notation/duration.ts';
import { shapeRows, sizesOf, usualTerm, type Term } from '../../notation/term.ts';
import { designerLink, FRESH, isTimeUnit, spellOf, type Idea } from './idea.ts';

const DICE = Array.from({ length: 12 }, (_, index) => ({ id: `${index + 1}`, label: `${index + 1}D` }));
const PIPS = ['0', '1', '2'].map((id) => ({ id, label: id === '0' ? 'None' : `+${id}` }));
const SPANS = (['instant', ...TIME_UNITS, 'permanent'] as const).map((id) => ({
  id,
  label: capitalised(id),
}));

function Pricer({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const [kept, setIdea] = useSetting('pricer', FRESH);
  // The page comes with the fresh form drawn, and hydration alone would leave its ticks as they are.
  const [isHydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  const idea = isHydrated ? { ...FRESH, ...kept } : FRESH;
  const change = (part: Partial<Idea>): void => setIdea({ ...idea, ...part });
  const field = bindFields(idea, change);
  const { charts } = ruleset;
  const { unskilled } = charts.casting;
  const { form } = idea;
  const forms = [...shapeRows(ruleset), ...Object.values(charts.shields)];
  const row = forms.find(({ id }) => id === form?.id);
  const sizes = row && sizesOf(row);
  const measure = bindFields<Partial<Term>>(form ?? {}, (patch) =>
    change({ form: form && { ...form, ...patch } }),
  );
  const sizeLabel = form?.height === undefined ? `Size (${row?.unit ?? 'unit'})` : 'Length (inch)';
  const beam = form ? beamDice(form, ruleset) : 0;
  const distances = Object.values(charts.range).filter(
    ({ id, value }) => value !== undefined && !['self', 'touch', 'normal', 'threshold'].includes(id),
  );

  const spell = spellOf(idea, ruleset);
  const difficultyBy = (rules: Ruleset): ReturnType<typeof improvisedDifficulty> =>
    improvisedDifficulty(spell, idea.isUnskilled, rules);
  const difficulty = againstStock(difficultyBy, ruleset);
  const mojo = againstStock((rules) => mojoCost(difficultyBy(rules).total, rules), ruleset);
  const band = Object.values(charts['difficulty-bands']).findLast(({ least }) => least <= difficulty.total);

  return (
    <>
      <Totals
        pinned
        totals={[
          { label: 'Difficulty', value: difficulty.total, id: 'difficulty' },
          { label: 'Mojo', value: mojo.total, id: 'mojo' },
          { label: 'How hard', value: <small>{band?.label}</small>, id: 'band' },
        ]}
      />
      <div class="columns">
        <div>
          <div class="fields">
            <Segments
              label="Dice of effect"
              options={DICE}
              value={String(idea.dice)}
              onChange={(dice) => change({ dice: Number(dice) })}
              hint={<a href="#sizes">What can that many dice do?</a>}
            />
            <Segments
              label="Pips"
              options={PIPS}
              value={String(idea.pips)}
              onChange={(pips) => change({ pips: Number(pips) })}
            />
            <Segments {...field('span', 'It lasts')} options={SPANS} />
            {isTimeUnit(idea.span) && (
              <NumberField {...field('count', `How many ${idea.span}`)} min={1} max={LONGEST_COUNT} />
            )}
            <SelectField {...field('band', 'Range')} options={[{ id: '', label: 'Nearby' }, ...distances]} />
            <SelectField
              label="Shape or shield"
              options={[{ id: '', label: 'None' }, ...forms]}
              value={form?.id ?? ''}
              hint={
                beam > 0 &&
                `The beam adds ${beam}D, so the spell rolls ${formatDice({ ...idea, dice: idea.dice + beam })}.`
              }
              onChange={(id) => {
                const chosen = forms.find((each) => each.id === id);
                change({ form: chosen && usualTerm(chosen) });
              }}
            />
            {form && sizes && (
              <NumberField {...measure('size', sizeLabel)} {...sizes} value={form.size ?? sizes.min} />
            )}
            {form?.height !== undefined && <NumberField {...measure('height', 'Height (inch)')} {...sizes} />}
          </div>
          <div class="fields">
            {COMPONENTS.map((id) => (
              <Tick
                key={id}
                label={charts.components[id].label}
                value={idea.components.includes(id)}
                onChange={(isOn) => change({ components: toggled(idea.components, id, isOn) })}
              />
            ))}
            <Tick
              {...field('isUnskilled', 'Lacks the skill')}
              hint={[`adds ${unskilled.value} `, <RulingLink id={unskilled.ruling} />]}
            />
            <NumberField {...field('modifier', 'Your own modifier')} min={-99} max={99} />
          </div>
        </div>
        <div>
          <WorkingTable label="Difficulty" derivation={difficulty} />
          <WorkingTable label="Mojo" derivation={mojo} />
          {spellDiagnostics(spell, ruleset).map(({ code, message }) => (
            <Notice key={code}>{message}</Notice>
          ))}
          <p class="actions">
            <Button onClick={() => setIdea(FRESH)}>Next spell</Button>
            <RuleLink class="button" to={designerLink(spell, ruleset)}>
              Add rites, links or wards
            </RuleLink>
          </p>
        </div>
      </div>
    </>
  );
}

export default asTool(Pricer, { live: true });
