import type { JSX } from 'preact';
import { useRecordLists } from '../../../../client/use-records.ts';
import { HouseMark } from '../../../../components/marks.tsx';
import { recordAt } from '../../../../output/records.ts';

const SPELLS = 'dresden-d6/spells';

/** What house rules do to one of the site's spells. `difficulty` tells which of its variants is being cast. */
export function HouseFigures({ id, difficulty }: { id: string; difficulty: number }): JSX.Element | null {
  const { checks = [], illegal } =
    recordAt(`dresden-d6/${id}`, useRecordLists([SPELLS])[SPELLS]?.records ?? []) ?? {};
  const cast = checks.find(({ field, effective }) => field === 'difficulty' && effective === difficulty);
  const moved = checks.filter(({ variant, stock }) => variant === cast?.variant && stock !== undefined);
  if (moved.length === 0 && !illegal) return null;
  return (
    <p class="small" id="cast-house">
      {illegal && <strong>Not allowed at our table. </strong>}
      {moved.length > 0 && [
        `As listed: ${moved.map(({ label, effective }) => `${label} ${effective}`).join(', ')} `,
        <HouseMark stock={moved.map(({ stock }) => stock).join(' and ')} />,
      ]}
    </p>
  );
}
