import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { NumberField, SelectField } from '../../../../components/kit/controls.tsx';
import { Panel } from '../../../../components/kit/results.tsx';
import { useInputs } from '../../../../components/kit/state.ts';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import { optionReader } from '../../../../model/fields/readers.ts';
import type { Ruleset } from '../../charts.ts';
import { MISHAP_CHARTS, castingChances, mishapChartOf } from '../../engine/casting.ts';
import { bustChance, poolLabel, raiseSize, readPool, successChance } from '../../engine/dice.ts';
import { MOST_CARDS_FOR_ODDS, handChance } from '../../engine/hand-odds.ts';
import { handName } from '../../engine/hands.ts';
import { HAND_SIZE } from '../../engine/cards.ts';
import { ChanceTable, handChoices, mishapChoices, PoolFields } from '../fields.tsx';
import '../spellchamy.css';

function OddsTool({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const { input, number, write } = useInputs();
  const { research } = ruleset.charts;
  const pool = input('dice', 'Your', readPool, { count: 3, sides: 8 });
  const tn = number('tn', 'TN', { min: 1, max: 99 }, research.tn.value);
  const modifier = number('modifier', 'Modifier', { min: -20, max: 20 }, 0);
  const cards = number('cards', 'Cards drawn', { min: HAND_SIZE, max: MOST_CARDS_FOR_ODDS }, HAND_SIZE);
  const hand = input('hand', 'Minimum hand', optionReader(handChoices(ruleset)), 'pair');
  const reliability = number('reliability', 'Reliability', { max: 99 }, research.reliability.value);
  const chart = input('chart', 'Mishap chart', optionReader(MISHAP_CHARTS), MISHAP_CHARTS[0]);
  const inPlay = mishapChartOf(chart.value, ruleset);

  const withRaises = (raises: number): number =>
    successChance(pool.value, tn.value - modifier.value + raises * raiseSize(ruleset));
  const drawn = useMemo(() => handChance(hand.value, cards.value, ruleset), [hand.value, cards.value]);
  return (
    <div class="columns">
      <Panel title="A roll">
        <div class="fields">
          <PoolFields {...pool} onChange={(next) => write('dice', poolLabel(next))} />
          <NumberField {...tn} />
          <NumberField {...modifier} />
        </div>
        <ChanceTable
          id="roll-odds"
          label="The roll"
          rows={[
            { label: 'Success', chance: withRaises(0) },
            { label: 'At least 1 raise', chance: withRaises(1) },
            { label: 'At least 2 raises', chance: withRaises(2) },
            { label: 'Bust', chance: bustChance(pool.value) },
          ]}
        />
        <p class="small">
          By <RuleLink to="rules/introduction#rolling-dice">the base game’s rules</RuleLink>: dice ace without
          limit, and a bust is never a success.
        </p>
      </Panel>
      <div>
        <Panel title="A draw">
          <div class="fields">
            <NumberField {...cards} />
            <SelectField {...hand} options={handChoices(ruleset)} />
          </div>
          <ChanceTable
            id="hand-odds"
            label="The draw"
            rows={[{ label: `${handName(hand.value, ruleset)} or better`, chance: drawn }]}
          />
          <p class="small">
            From <RuleLink to="rules/introduction#poker-hands">54 cards</RuleLink>, both Jokers wild.{' '}
            <RulingLink id="S15" />
          </p>
        </Panel>
        <Panel title="A Reliability check">
          <div class="fields">
            <NumberField {...reliability} />
            <SelectField {...chart} wide options={mishapChoices(ruleset)} value={inPlay} />
          </div>
          <ChanceTable
            id="casting-odds"
            label="The Reliability check"
            rows={castingChances(reliability.value, inPlay, ruleset)}
          />
          <p class="small">
            Once <RuleLink to="rules/casting#the-practitioner-roll">the Practitioner roll</RuleLink> is made.
            The rulebook has two charts. <RulingLink id="S2" />
          </p>
        </Panel>
      </div>
    </div>
  );
}

export default asTool(OddsTool, { live: true });
