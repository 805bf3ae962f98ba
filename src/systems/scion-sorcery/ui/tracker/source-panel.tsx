import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberField } from '../../../../components/kit/controls.tsx';
import { Panel } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { capitalised, counted } from '../../../../model/text/wording.ts';
import { againstStock } from '../../../../rules/stock.ts';
import { MOST, talismanSupply } from '../../engine/ratings.ts';
import { pointsOf, roomOf } from '../../play/move.ts';
import * as move from '../../play/sources-of-power.ts';
import { Moves, type Tracker } from './moves.tsx';

export function SourcePanel(tracker: Tracker): JSX.Element {
  const { sheet, play } = tracker.character;
  const { source, motifs } = sheet;
  const [gain, setGain] = useState(1);
  const moves = {
    invocation: { 'Minor sacrifice': move.appease },
    patronage: {
      Invoke: move.invokePatron,
      Compel: move.compelPatron,
      Sacrifice: move.sacrifice(gain),
      'Long-term Deed demanded': move.acceptLongTermDeed,
      'Short-term Deed done': play.shortTermDeed && move.settleDeed(true),
      'Short-term Deed missed': play.shortTermDeed && move.settleDeed(false),
      'Long-term Deed advanced': play.longTermDeed !== 'none' && move.advanceLongTermDeed(false),
      'Long-term Deed finished': play.longTermDeed !== 'none' && move.advanceLongTermDeed(true),
    },
    prohibition: {
      'Hindered: gain Momentum': move.gainMomentum,
      'Hindered: trade for Legend': move.tradeMomentum,
      ...Object.fromEntries(motifs.map((motif) => [`Violated: lock ${motif}`, move.violate(motif)])),
      Violated: motifs.length === 0 && move.violate('One Motif'),
    },
    talisman: {
      'Regain it': play.talismanLost && move.regainTalisman,
      'Lose it': !play.talismanLost && move.loseTalisman,
      'Taken Out: suspend the injury': move.suspendInjury,
      'Release an injury': play.injuries > 0 && move.releaseInjury,
    },
  };
  const supply = againstStock((rules) => talismanSupply(sheet, rules), tracker.ruleset);
  return (
    <Panel id="source" title={<RuleLink to={`sources-of-power/${source}`}>{capitalised(source)}</RuleLink>}>
      {source === 'patronage' && (
        <div class="fields">
          <NumberField
            wide
            label="Legend from a sacrifice"
            hint="Not in the book: ask your Storyguide."
            max={MOST}
            value={gain}
            onChange={setGain}
          />
        </div>
      )}
      {play.lockedMotifs.length > 0 && (
        <p id="locked">Locked until the next session: {play.lockedMotifs.join(', ')}.</p>
      )}
      {source === 'talisman' && <WorkingTable label="Legend each session" derivation={supply} />}
      {play.injuries > 0 && (
        <p>It holds {counted(play.injuries, 'suspended injury', 'suspended injuries')}.</p>
      )}
      <Moves tracker={tracker} place="source" moves={moves[source]} />
      {tracker.report('source')}
    </Panel>
  );
}

export function CountersPanel({ character: sorcerer, ruleset, part }: Tracker): JSX.Element {
  const { source } = sorcerer.sheet;
  const { field } = part('play');
  return (
    <Panel title="Set the counters">
      <p class="small">To start in mid-game, or for anything else that the base game changes.</p>
      <div class="fields">
        <NumberField
          {...field('points', 'Legend points')}
          value={pointsOf(sorcerer, ruleset)}
          max={roomOf(sorcerer, ruleset)}
        />
        {source === 'invocation' && <NumberField {...field('hubris', 'Hubris dice')} max={MOST} />}
        {source === 'prohibition' && <NumberField {...field('momentum', 'Momentum pool')} max={MOST} />}
      </div>
    </Panel>
  );
}
