import type { JSX } from 'preact';
import { Button } from '../../../../components/kit/button.tsx';
import { TextField } from '../../../../components/kit/controls.tsx';
import { Totals } from '../../../../components/kit/results.tsx';
import type { Ruleset } from '../../charts.ts';
import type { Wizard } from '../../play/journal.ts';
import {
  acceptCompel,
  askForDice,
  dieToMojo,
  grantedDice,
  mojoPerDie,
  refuseCompel,
  takeDebt,
} from '../../play/sponsor.ts';
import type { ActionResult } from '../../play/wizard.ts';
import { useWizard } from './journal-context.ts';
import { Outcome } from './outcome.tsx';

export function SponsorPanel(): JSX.Element {
  const { wizard, ruleset, act, edit } = useWizard();
  const { name, dice, debt } = wizard.sponsor;
  const actions: [string, (wizard: Wizard, ruleset: Ruleset) => ActionResult][] = [
    [`Ask for ${grantedDice(ruleset)}D`, askForDice],
    [`1D to ${mojoPerDie(ruleset)} Mojo`, dieToMojo],
    ['Accept a compel', acceptCompel],
    ['Refuse a compel', refuseCompel],
    ['Take one debt', takeDebt],
  ];
  const rename = (typed: string): boolean =>
    edit('sponsor', 'Sponsor', (now) => ({ ...now, sponsor: { ...now.sponsor, name: typed } }), true);
  return (
    <section class="panel" aria-label="Sponsored magic">
      <h2>Sponsored magic</h2>
      <div class="fields">
        <TextField label="Sponsor" value={name} onChange={rename} wide />
      </div>
      <Totals
        totals={[
          { label: 'Sponsor’s dice', value: `${dice}D`, id: 'sponsor-dice' },
          { label: 'Debt', value: debt, id: 'debt' },
        ]}
      />
      <div class="actions fill">
        {actions.map(([label, result]) => (
          <Button key={label} onClick={() => act('sponsor', label, (now) => result(now, ruleset))}>
            {label}
          </Button>
        ))}
      </div>
      <Outcome topic="sponsor" />
    </section>
  );
}
