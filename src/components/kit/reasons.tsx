import type { JSX } from 'preact';
import { RuleLink, RulingLink } from '../links.tsx';

export interface Reason {
  text: string;
  /** A link by id. */
  rule?: string;
  ruling?: string;
}

/** Sentences, each followed by links to the rule and the ruling that it rests on. */
export function Reasons({ reasons }: { reasons: readonly Reason[] }): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map(({ text, rule, ruling }, index) => (
        <li key={index}>
          {text}{' '}
          {rule && (
            <small>
              <RuleLink to={rule}>the rule</RuleLink>
            </small>
          )}{' '}
          {ruling && <RulingLink id={ruling} />}
        </li>
      ))}
    </ul>
  );
}
