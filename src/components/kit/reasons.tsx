import type { JSX } from 'preact';
import { RuleLink, RulingLink } from '../links.tsx';
import { Notice, type NoticeProps } from './results.tsx';

export interface Reason {
  text: string;
  /** A link by id. */
  rule?: string;
  ruling?: string;
}

interface Props {
  reasons: readonly Reason[];
}

/** Sentences, each followed by links to the rule and the ruling that it rests on. */
export function Reasons({ reasons }: Props): JSX.Element {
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

export function ReasonNotice({ tone, reasons }: Pick<NoticeProps, 'tone'> & Props): JSX.Element {
  return (
    <Notice tone={tone}>
      <Reasons reasons={reasons} />
    </Notice>
  );
}
