import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold, NumberField, TextField } from '../../../../components/kit/controls.tsx';
import { Notice, Totals } from '../../../../components/kit/results.tsx';
import { useInputs } from '../../../../components/kit/state.ts';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { optionReader } from '../../../../model/fields/readers.ts';
import type { Ruleset } from '../../charts.ts';
import { chanceOf, cleanChance, formatChance, wildRuleOf } from '../../engine/odds.ts';
import { WILD_RULES } from '../../notation/dice-and-skills.ts';
import { readPool } from '../../notation/dice.ts';
import { BandTable, FullTable, OddsChart } from '../odds/charts.tsx';
import { WildRuleField } from '../wild-rule.tsx';
import '../odds/odds.css';

function Odds({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const { input, number, query, write } = useInputs();
  const dice = input('dice', 'Dice', readPool, { dice: 4, pips: 0 });
  const difficulty = number('difficulty', 'Difficulty', { max: 9999 }, 15);
  const asked = input('wild', 'Wild Die', optionReader(WILD_RULES), 'complication');
  const wild = wildRuleOf(ruleset, undefined) ?? asked.value;
  const bands = Object.values(ruleset.charts['difficulty-bands']);
  const question = { dice: dice.value, difficulty: difficulty.value, wild, bands };
  const isRead = ![dice, difficulty, asked].some(({ error }) => error);
  const shown = (chance: number): string => (isRead ? formatChance(chance) : '—');
  const totals = [
    { label: 'Chance of success', id: 'chance', value: shown(chanceOf(dice.value, difficulty.value, wild)) },
    {
      label: 'With no Wild Die 1',
      id: 'clean-chance',
      value: shown(cleanChance(dice.value, difficulty.value)),
    },
  ];
  return (
    <div class="columns odds">
      <div>
        <div class="panel">
          <Totals totals={totals} />
          <div class="fields">
            <TextField
              {...dice}
              value={query.get('dice') ?? '4D'}
              onChange={(text) => write('dice', text)}
              placeholder="4D"
              hint="Such as 4D+2"
              maxLength={12}
            />
            <NumberField
              {...difficulty}
              hint={bands.findLast(({ least }) => least <= difficulty.value)?.label}
            />
            <WildRuleField ruleset={ruleset} value={wild} onChange={asked.onChange} />
          </div>
          {asked.error && (
            <Notice tone="error">
              <p>The link’s Wild Die rule cannot be read. {asked.error}</p>
              <Button onClick={() => asked.onChange(wild)}>Use the usual rule</Button>
            </Notice>
          )}
        </div>
        {isRead && <OddsChart {...question} />}
      </div>
      {isRead && (
        <div>
          <BandTable {...question} />
          <Fold summary="The chart as a table">
            <FullTable {...question} />
          </Fold>
        </div>
      )}
    </div>
  );
}

export default asTool(Odds, { live: true });
