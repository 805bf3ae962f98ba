import type { JSX } from 'preact';
import { bonusName, type Bonus } from '../../engine/bonus.ts';
import { pyramidOf } from '../../engine/pyramid.ts';

function Stone({ bonus, falls }: { bonus: Bonus; falls?: boolean }): JSX.Element {
  return (
    <span class={falls ? 'stone falls' : 'stone'}>
      <strong>+{bonus.value}</strong> {bonusName(bonus)} {falls && <em>no support</em>}
    </span>
  );
}

export function Pyramid({ label, bonuses }: { label: string; bonuses: Bonus[] }): JSX.Element {
  if (bonuses.length === 0) return <p class="pyramid small">No specializations yet. Raise one below.</p>;
  return (
    <ol class="pyramid" aria-label={label}>
      {pyramidOf(bonuses).map(({ level, supported, unsupported, gaps }) => (
        <li key={level}>
          {supported.map((bonus) => (
            <Stone key={bonusName(bonus)} bonus={bonus} />
          ))}
          {unsupported.map((bonus) => (
            <Stone key={bonusName(bonus)} bonus={bonus} falls />
          ))}
          {Array.from({ length: gaps }, (_, index) => (
            <span key={index} class="stone gap">
              <strong>+{level}</strong> needed
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
