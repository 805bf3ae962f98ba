import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { counted } from '../../../../model/text/wording.ts';
import { formatDice } from '../../notation/dice.ts';
import { skillLabel } from '../../notation/skill.ts';
import { attemptOf } from '../../play/attempt.ts';
import {
  addDose,
  chargesLeft,
  drink,
  recharge,
  setReady,
  spendCharge,
  removeHolding,
} from '../../play/holdings.ts';
import type { Holding } from '../../play/journal.ts';
import { useWizard, type OpenWizard } from './journal-context.ts';
import { EntryName } from './entry-name.tsx';
import { Outcome } from './outcome.tsx';

function summaryOf(holding: Holding, { wizard, ruleset }: OpenWizard): string {
  const { play, ready } = holding;
  switch (play.kind) {
    case 'spells': {
      const attempt = attemptOf(wizard, play, ruleset);
      return skillLabel(play.skill) + (attempt ? ` ${attempt.difficulty}, Mojo ${attempt.mojo}` : '');
    }
    case 'focus-items':
      return `+${formatDice(play.bonus)} to the ${play.toRoll ? 'roll' : 'effect'}, ${counted(play.slots, 'slot')}`;
    case 'enchanted-items':
      return play.charges === null
        ? 'Always on'
        : `${chargesLeft(holding)} of ${counted(play.charges, 'charge')}`;
    case 'potions':
      return `${ready} on hand`;
    default:
      return '';
  }
}

export function HoldingRow({ holding }: { holding: Holding }): JSX.Element {
  const open = useWizard();
  const { ruleset, act, edit } = open;
  const { id, name, play, ready, spent } = holding;
  const state = play.kind === 'spells' ? 'Active' : 'Carried';
  const use = (action: typeof drink): JSX.Element => (
    <Button aria-label={`Use ${name}`} onClick={() => act(id, `Use ${name}`, (now) => action(now, id))}>
      Use
    </Button>
  );
  return (
    <li data-id={id}>
      <div class="held">
        <div>
          <EntryName entry={holding} />
          <small>{summaryOf(holding, open)}</small>
        </div>
        <div class="held-actions">
          {play.kind === 'potions' ? (
            <>
              {use(drink)}
              <Button
                aria-label={`Add one: ${name}`}
                onClick={() => edit(id, `Add ${name}`, (now) => addDose(now, id, ruleset))}
              >
                Add one
              </Button>
            </>
          ) : (
            <>
              {ready > 0 && chargesLeft(holding) !== undefined && use(spendCharge)}
              {spent > 0 && (
                <Button
                  aria-label={`Recharge ${name}`}
                  onClick={() => act(id, `Recharge ${name}`, (now) => recharge(now, id))}
                >
                  Recharge
                </Button>
              )}
              <Button
                aria-pressed={ready > 0}
                aria-label={`${state}: ${name}`}
                onClick={() =>
                  edit(id, `${ready ? 'Put away' : 'Ready'} ${name}`, (now) =>
                    setReady(now, id, ready ? 0 : 1, ruleset),
                  )
                }
              >
                {state}
              </Button>
            </>
          )}
          <Button
            aria-label={`Remove ${name}`}
            onClick={() => edit(id, `Remove ${name}`, (now) => removeHolding(now, id))}
          >
            ×
          </Button>
        </div>
      </div>
      <Outcome topic={id} />
    </li>
  );
}
