import type { JSX } from 'preact';
import { Segments } from '../../../components/kit/controls.tsx';
import { RuleLink } from '../../../components/links.tsx';
import type { WildRule } from '../engine/odds.ts';

const OPTIONS = [
  { id: 'complication', label: 'Complication' },
  { id: 'cancel', label: 'Cancel' },
] as const;

const MEANINGS = {
  complication: 'The 1 counts, and the GM adds trouble.',
  cancel: 'The 1 removes itself and the highest other die.',
};

export function WildRuleField({
  value,
  onChange,
}: {
  value: WildRule;
  onChange: (rule: WildRule) => void;
}): JSX.Element {
  const hint = (
    <>
      {MEANINGS[value]} <RuleLink to="rules/casting#the-wild-die">The rule</RuleLink>
    </>
  );
  return (
    <Segments label="A 1 on the Wild Die" value={value} onChange={onChange} options={OPTIONS} hint={hint} />
  );
}
