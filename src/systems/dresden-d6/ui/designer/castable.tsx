import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { NumberField, TextField } from '../../../../components/kit/controls.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { capitalised } from '../../../../model/text/wording.ts';
import { castablePlans, isWithin, type Goal } from '../../engine/castable.ts';
import { MEANS } from '../../engine/levers.ts';
import { mojoCost } from '../../engine/mojo.ts';
import { chanceOf, formatChance } from '../../engine/odds.ts';
import type { PriceContext } from '../../engine/price.ts';
import type { Spell } from '../../engine/spell.ts';
import { pricingFields, type SpellEntry } from '../../kinds/spell-schema.ts';
import { formatDice, type Dice } from '../../notation/dice.ts';
import { WildRuleField } from '../wild-rule.tsx';
import type { Caster } from './caster.ts';
import { Chips, toggled } from './choices.tsx';
import type { Editor } from './editor.ts';

const MOST_PLANS = 6;

interface Props {
  editor: Editor<SpellEntry>;
  caster: Caster;
  library: PriceContext;
  /** With the focus, and without. Nothing while the design has no price. */
  difficulty: number | undefined;
  bare: number | undefined;
}

export function Castable(props: Props): JSX.Element {
  const { editor, caster, difficulty } = props;
  const { dice, means } = caster;
  const number =
    (key: string) =>
    (value: number): void =>
      editor.type(key, String(value));
  return (
    <section class="panel" id="castable" aria-labelledby="castable-title">
      <h2 id="castable-title">Make it castable</h2>
      <div class="fields">
        <TextField
          label="My dice"
          placeholder={caster.note && dice ? formatDice(dice) : 'such as 5D+2'}
          hint={caster.note}
          fault={caster.fault}
          value={editor.typed('my-dice')}
          onChange={(text) => editor.type('my-dice', text)}
        />
        <NumberField label="My Mojo" value={caster.mojo} onChange={number('my-mojo')} />
        {dice && (
          <>
            <NumberField
              label="Chance wanted, %"
              min={1}
              max={99}
              value={caster.percent}
              onChange={number('chance')}
            />
            <NumberField label="Helpers" max={99} value={caster.helpers} onChange={number('helpers')} />
            <WildRuleField
              ruleset={editor.ruleset}
              value={caster.wild}
              onChange={(wild) => editor.type('wild', wild)}
            />
            <Chips
              label="I can use"
              options={MEANS}
              chosen={means}
              onToggle={(id, chosen) =>
                editor.type('using', toggled(means, id, chosen).join(' ') || 'nothing')
              }
            />
          </>
        )}
      </div>
      {!dice && (
        <p class="small">
          Give the dice that you roll, to see your odds and the smallest changes that improve them.
        </p>
      )}
      {dice && difficulty !== undefined && <Plans {...props} dice={dice} difficulty={difficulty} />}
    </section>
  );
}

function Plans({
  editor,
  caster,
  library,
  dice,
  difficulty,
  bare,
}: Props & { dice: Dice; difficulty: number }): JSX.Element {
  const [applied, setApplied] = useState<string>();
  const { mojo, surcharge, wild } = caster;
  const goal: Goal = {
    mojo,
    surcharge,
    chance: caster.percent / 100,
    chanceAt: (target) => chanceOf(dice, target, wild),
  };
  const chance = (designed: number, pool: Dice = dice): string =>
    formatChance(chanceOf(pool, designed + surcharge, wild));
  // The search can try thousands of designs, so it does not run again while the reader types words.
  const priced: Spell = Object.fromEntries(
    Object.entries(editor.design).filter(([key]) => key in pricingFields(library.ruleset)),
  );
  const plans = useMemo(
    () => castablePlans(priced, goal, caster, library, MOST_PLANS),
    [JSON.stringify([priced, caster, difficulty])],
  );
  const cost = (designed: number): number => mojoCost(designed + surcharge, library.ruleset).total;
  const odds = new URLSearchParams({
    dice: formatDice(dice),
    difficulty: String(difficulty + surcharge),
    wild,
  });

  return (
    <>
      <p id="odds">
        <RuleLink to={`tools/odds?${odds}`}>{formatDice(dice)}</RuleLink> casts it{' '}
        <strong>{chance(difficulty)}</strong> of the time
        {bare !== undefined && <>, or {chance(bare, caster.bareDice)} without the focus</>}.
        {cost(difficulty) > caster.mojo && (
          <>
            {' '}
            It costs {cost(difficulty)} Mojo, and you have {caster.mojo}.
          </>
        )}
      </p>
      {isWithin(difficulty, goal, library) ? (
        <Notice tone="success">
          It is within your reach.{' '}
          {applied === String(editor.query) && (
            <button type="button" class="button" onClick={() => history.back()}>
              Undo the change
            </button>
          )}
        </Notice>
      ) : (
        plans.length === 0 && (
          <Notice tone="warning">
            What you have ticked is not enough. Allow more, or accept a lower chance.
          </Notice>
        )
      )}
      {plans.length > 0 && (
        <ol class="plans" aria-label="The smallest changes">
          {plans.map((plan) => (
            <li key={plan.changes.join()}>
              <button
                type="button"
                class="button"
                onClick={() => {
                  setApplied(String(editor.set(plan.spell, true)));
                }}
              >
                <strong>{capitalised(new Intl.ListFormat('en-GB').format(plan.changes))}</strong>
                <small>
                  Difficulty {plan.difficulty}, Mojo {cost(plan.difficulty)}, {chance(plan.difficulty)}
                </small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
