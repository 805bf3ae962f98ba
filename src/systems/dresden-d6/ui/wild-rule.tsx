import type { JSX } from 'preact';
import { Segments, type FieldProps } from '../../../components/kit/controls.tsx';
import { RuleLink } from '../../../components/links.tsx';
import { capitalised } from '../../../model/text/wording.ts';
import type { Ruleset } from '../charts.ts';
import { wildRuleOf } from '../engine/odds.ts';
import { WILD_RULES, type WildRule } from '../notation/dice-and-skills.ts';

const OPTIONS = WILD_RULES.map((id) => ({ id, label: capitalised(id) }));

const MEANINGS = {
  complication: 'The 1 counts, and the GM adds a complication.',
  cancel: 'The 1 removes itself and the highest other die.',
};

type Props = Pick<FieldProps<WildRule>, 'value' | 'onChange'> & { ruleset: Ruleset };

/** Where the table has fixed the rule, this states it and offers no choice. */
export function WildRuleField({ ruleset, value, onChange }: Props): JSX.Element {
  const fixed = wildRuleOf(ruleset, undefined);
  if (fixed) {
    return (
      <p class="small wide">
        <RuleLink to="rulings/e99">This table’s Wild Die</RuleLink>: {MEANINGS[fixed]}
      </p>
    );
  }
  const hint = [MEANINGS[value], ' ', <RuleLink to="rules/casting#the-wild-die">The rule</RuleLink>];
  return (
    <Segments label="A 1 on the Wild Die" value={value} onChange={onChange} options={OPTIONS} hint={hint} />
  );
}
