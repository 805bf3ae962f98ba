import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField } from '../../../../components/kit/controls.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { capitalised, counted } from '../../../../model/text/wording.ts';
import { appease } from '../../engine/invocation.ts';
import {
  acceptLongTermDeed,
  advanceLongTermDeed,
  compelPatron,
  invokePatron,
  sacrifice,
  settleDeed,
} from '../../engine/patronage.ts';
import { gainMomentum, tradeMomentum, violate } from '../../engine/prohibition.ts';
import { talismanSupply } from '../../engine/ratings.ts';
import { MOST } from '../../engine/sorcerer.ts';
import { loseTalisman, regainTalisman, releaseInjury, suspendInjury } from '../../engine/talisman.ts';
import { MoveButton, type Desk } from './desk.tsx';

interface Props {
  desk: Desk;
}

function Invocation({ desk }: Props): JSX.Element {
  return (
    <div class="moves">
      <MoveButton desk={desk} move={appease} label="Minor sacrifice" />
    </div>
  );
}

function Patronage({ desk }: Props): JSX.Element {
  const { shortTermDeed, longTermDeed } = desk.sorcerer.play;
  const [gain, setGain] = useState(1);
  return (
    <>
      <div class="fields">
        <NumberField
          wide
          label="Legend from a sacrifice"
          hint="Not in the source: ask your Storyguide."
          max={MOST}
          value={gain}
          onChange={setGain}
        />
      </div>
      <div class="moves">
        <MoveButton desk={desk} move={invokePatron} label="Invoke" />
        <MoveButton desk={desk} move={compelPatron} label="Compel" />
        <MoveButton desk={desk} move={sacrifice(gain)} label="Sacrifice" />
        <MoveButton desk={desk} move={acceptLongTermDeed} label="Long-term Deed demanded" />
        {shortTermDeed && (
          <>
            <MoveButton desk={desk} move={settleDeed(true)} label="Short-term Deed done" />
            <MoveButton desk={desk} move={settleDeed(false)} label="Short-term Deed missed" />
          </>
        )}
        {longTermDeed !== 'none' && (
          <>
            <MoveButton desk={desk} move={advanceLongTermDeed(false)} label="Long-term Deed advanced" />
            <MoveButton desk={desk} move={advanceLongTermDeed(true)} label="Long-term Deed finished" />
          </>
        )}
      </div>
    </>
  );
}

function Prohibition({ desk }: Props): JSX.Element {
  const { sheet, play } = desk.sorcerer;
  return (
    <>
      {play.lockedMotifs.length > 0 && (
        <p id="locked">Locked until the next session: {play.lockedMotifs.join(', ')}.</p>
      )}
      <div class="moves">
        <MoveButton desk={desk} move={gainMomentum} label="Hindered: gain Momentum" />
        <MoveButton desk={desk} move={tradeMomentum} label="Hindered: trade for Legend" />
        {sheet.motifs.map((motif) => (
          <MoveButton key={motif} desk={desk} move={violate(motif)} label={`Violated: lock ${motif}`} />
        ))}
        {sheet.motifs.length === 0 && <MoveButton desk={desk} move={violate('One Motif')} label="Violated" />}
      </div>
    </>
  );
}

function Talisman({ desk }: Props): JSX.Element {
  const { sheet, play } = desk.sorcerer;
  return (
    <>
      <WorkingTable label="Legend each session" derivation={talismanSupply(sheet, desk.ruleset)} />
      {play.injuries > 0 && (
        <p>It holds {counted(play.injuries, 'suspended injury', 'suspended injuries')}.</p>
      )}
      <div class="moves">
        <MoveButton
          desk={desk}
          move={play.talismanLost ? regainTalisman : loseTalisman}
          label={play.talismanLost ? 'Regain it' : 'Lose it'}
        />
        <MoveButton desk={desk} move={suspendInjury} label="Taken Out: suspend the injury" />
        {play.injuries > 0 && <MoveButton desk={desk} move={releaseInjury} label="Release an injury" />}
      </div>
    </>
  );
}

const PANELS = { invocation: Invocation, patronage: Patronage, prohibition: Prohibition, talisman: Talisman };

export function SourcePanel({ desk }: Props): JSX.Element {
  const { source } = desk.sorcerer.sheet;
  const Moves = PANELS[source];
  return (
    <section class="panel" id="source">
      <h2>
        <RuleLink to={`sources-of-power/${source}`}>{capitalised(source)}</RuleLink>
      </h2>
      <Moves desk={desk} />
      {desk.report('source')}
    </section>
  );
}
