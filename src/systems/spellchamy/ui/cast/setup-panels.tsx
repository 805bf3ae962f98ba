import type { JSX } from 'preact';
import { Fold, NumberField, SelectField, TextField, Tick } from '../../../../components/kit/controls.tsx';
import { Button } from '../../../../components/kit/button.tsx';
import { Panel, ReasonNotice } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { RulingLink } from '../../../../components/links.tsx';
import type { Ruleset } from '../../charts.ts';
import { mishapChartOf } from '../../engine/casting.ts';
import { outcomeOf, POOL_HINT, poolIn } from '../../engine/dice.ts';
import { mishapChoices, PoolFields, RollEntry } from '../fields.tsx';
import {
  blankCaster,
  hasBustStudy,
  withOtherSpell,
  withoutSpell,
  withSpell,
  type Caster,
} from '../../play/caster.ts';

const STUDY = {
  success: 'You understand the spell well enough to try casting it.',
  failure: 'Not yet. Study it again before you roll again.',
  bust: 'A bust. You will never understand this spell.',
};

function OtherSpells({ character: { others = [] }, ruleset, change }: Saved<Caster, Ruleset>): JSX.Element {
  const button = (label: string, revise: (caster: Caster) => Caster): JSX.Element => (
    <Button onClick={() => change(label, revise)}>{label}</Button>
  );
  return (
    <Fold id="others" summary={`Your other spells (${others.length})`}>
      <div class="actions">
        {others.map(({ spell }, index) =>
          button(
            `Take up ${spell.name.trim() || 'an unnamed spell'} (Reliability ${spell.reliability})`,
            (now) => withOtherSpell(now, index, ruleset),
          ),
        )}
        {button('Add another spell', (now) => withSpell(now, blankCaster(ruleset).spell, ruleset))}
        {others.length > 0 && button('Forget the one in hand', withoutSpell)}
      </div>
    </Fold>
  );
}

export function SpellPanel(saved: Saved<Caster, Ruleset>): JSX.Element {
  const { spell } = saved.character;
  const { field } = saved.part('spell');
  return (
    <Panel title="The spell">
      <div class="fields">
        <TextField {...field('name', 'Spell name')} wide />
        <NumberField {...field('tn', 'Casting TN')} max={99} ruling="S3" />
        <TextField
          {...field('investment', 'Investment dice')}
          placeholder="such as 1d4"
          ruling="S3"
          error={spell.investment.trim() && !poolIn(spell.investment) ? POOL_HINT : undefined}
        />
        <NumberField {...field('reliability', 'Base Reliability')} max={99} />
        <NumberField
          {...field('precision', 'Precision')}
          min={-20}
          max={20}
          hint="The Marshal’s modifier."
          ruling="S13"
        />
      </div>
      <OtherSpells {...saved} />
    </Panel>
  );
}

export function CasterPanel({ character: caster, ruleset, field }: Saved<Caster, Ruleset>): JSX.Element {
  return (
    <Panel title="The caster">
      <div class="fields">
        <TextField {...field('name', 'Caster’s name')} />
        <NumberField {...field('wind', 'Full Wind')} max={99} />
        <PoolFields {...field('spirit', 'Spirit')} />
        <PoolFields {...field('practitioner', 'Practitioner')} />
      </div>
      <Fold summary="The Marshal’s options">
        <div class="fields">
          <SelectField
            wide
            {...field('chart', 'Mishap chart')}
            options={mishapChoices(ruleset)}
            hint="The book has two."
            ruling="S2"
            value={mishapChartOf(caster.chart, ruleset)}
          />
          {!ruleset.charts.casting.cap.always && (
            <Tick {...field('capped', 'Cap Reliability, so that any spell can fail')} wide />
          )}
        </div>
      </Fold>
    </Panel>
  );
}

export function StudyFold({ character: caster, set, field }: Saved<Caster, Ruleset>): JSX.Element {
  const { occult, study, studyTn, spell } = caster;
  const outcome = study && outcomeOf(study, studyTn ?? spell.tn);
  const rule = 'rules/learning#another-practitioners-spell';
  return (
    <Fold id="study" summary="Study someone else’s spell">
      <p class="small">
        Roll Occult against its casting TN. The study time is not in the book. <RulingLink id="S3" />
      </p>
      {spell.tn === 0 && <p>Enter the casting TN first.</p>}
      {spell.tn > 0 && !hasBustStudy(caster) && (
        <>
          <div class="fields">
            <PoolFields {...field('occult', 'Occult')} />
          </div>
          <RollEntry
            label="Occult roll"
            pool={occult}
            onChange={(dice) => set('Study', { study: dice, studyTn: spell.tn }, false)}
          />
        </>
      )}
      {outcome && (
        <ReasonNotice
          tone={outcome === 'success' ? 'success' : 'warning'}
          reasons={[{ text: `${study.join(', ')}. ${STUDY[outcome]}`, rule }]}
        />
      )}
    </Fold>
  );
}
