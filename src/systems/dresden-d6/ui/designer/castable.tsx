import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { AddressEditor } from '../../../../components/editor/editor.ts';
import { Button } from '../../../../components/kit/button.tsx';
import { Chips, NumberField, TextField, toggled } from '../../../../components/kit/controls.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { inputsIn, useStore } from '../../../../components/kit/state.ts';
import { RuleLink } from '../../../../components/links.tsx';
import { optionReader } from '../../../../model/fields/readers.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { MEANS } from '../../engine/castable.ts';
import type { Spell } from '../../engine/spell.ts';
import { priceContext } from '../../kinds/stats.ts';
import { WILD_RULES } from '../../notation/dice-and-skills.ts';
import { formatDice, readDice, type Dice } from '../../notation/dice.ts';
import {
  attemptOf,
  attemptText,
  NO_FOCUS,
  oddsLink,
  OTHER_FOCUS,
  type Attempt,
  type SpellStats,
} from '../../play/attempt.ts';
import type { Wizard } from '../../play/journal.ts';
import { isGranted, offersFor, type Wish } from '../../play/offers.ts';
import { usualPool } from '../../play/recovery.ts';
import { mojoToHand, nameOf, newWizard, playIn } from '../../play/wizard.ts';
import { pricingFields, type SpellEntry } from '../../schemas/spells-and-items.ts';
import { journalStore } from '../journal/store.ts';

const USUAL_PERCENT = 75;
const USUAL_MEANS = ['vocal', 'gestures', 'material', 'focus'];
const MOST_PLANS = 6;

/** Typed dice are the whole roll, so they stand for someone who knows the design's skill and elements. */
function rolling(dice: Dice | undefined, { skill, elements = [] }: SpellEntry): Wizard {
  return {
    ...newWizard('', 0),
    skills: { [skill.id]: dice },
    elements: elements.flatMap(({ anyOf }) => anyOf),
  };
}

interface Props {
  editor: AddressEditor<SpellEntry, Ruleset>;
}

/** Who is casting is what the address says, or else the journal's current wizard. */
export function Castable({ editor }: Props): JSX.Element {
  const { ruleset, typed, write, file, entry } = editor;
  const stats = file && (playIn(entry?.view.dataset) as SpellStats);
  const { shared } = useStore(journalStore);
  const current = journalStore.current?.character;
  const { input, number } = inputsIn(editor.query, write);
  const dice = input<Dice | undefined>('my-dice', 'My dice', readDice, undefined);
  const mojo = number('my-mojo', 'My Mojo', { max: 999 }, current ? mojoToHand(current) : usualPool(ruleset));
  const chance = number('chance', 'Chance wanted, %', { min: 1, max: 99 }, USUAL_PERCENT);
  const helpers = number('helpers', 'Helpers', { max: 99 }, 0);
  const using = typed('using') ? typed('using').split(' ') : USUAL_MEANS;
  const own = typed('my-dice').trim() ? undefined : current;
  const caster = own ?? rolling(dice.value, editor.design);
  const wish: Wish = {
    wizard: { ...caster, mojo: mojo.value, surplus: 0, ley: undefined, log: [] },
    circumstances: {
      wild: input('wild', 'Wild Die', optionReader(WILD_RULES), shared.wild).value,
      focus: own ? undefined : OTHER_FOCUS,
    },
    chance: chance.value / 100,
    helpers: helpers.value,
    means: MEANS.map(({ id }) => id).filter((id) => using.includes(id)),
  };
  const toggle = (id: string, isOn: boolean): void =>
    write('using', toggled<string>(wish.means, id, isOn).join(' ') || 'nothing');
  const hasDice = Boolean(own ?? dice.value);
  const attempt = hasDice && stats ? attemptOf(wish.wizard, stats, ruleset, wish.circumstances) : undefined;
  return (
    <section class="panel" id="castable" aria-labelledby="castable-title">
      <h2 id="castable-title">Make it castable</h2>
      <div class="fields">
        <TextField
          {...dice}
          placeholder={own && attempt ? formatDice(attempt.pool) : 'such as 5D+2'}
          hint={own && attempt && `${nameOf(own)}: ${attempt.remarks.map(({ text }) => text).join('; ')}`}
          value={typed('my-dice')}
          onChange={(text) => write('my-dice', text)}
        />
        <NumberField {...mojo} />
        {hasDice && (
          <>
            <NumberField {...chance} />
            <NumberField {...helpers} />
            <Chips label="I can use" options={MEANS} chosen={wish.means} onToggle={toggle} />
          </>
        )}
      </div>
      {!hasDice && (
        <p class="small">
          Give the dice that you roll, to see your odds and the smallest changes that improve them.
        </p>
      )}
      {stats && attempt && <Plans {...{ editor, stats, wish, attempt }} />}
    </section>
  );
}

const figuresOf = (attempt: Attempt): string => `${attemptText(attempt)}: ${attempt.shownChance}`;

type PlansProps = Props & { stats: SpellStats; wish: Wish; attempt: Attempt };

function Plans({ editor, wish, stats, attempt }: PlansProps): JSX.Element {
  const [applied, setApplied] = useState<string>();
  const { wizard, circumstances } = wish;
  // The search can try thousands of designs, so it does not run again while the reader types words.
  const priced: Spell = Object.fromEntries(
    Object.entries(editor.design).filter(([key]) => key in pricingFields(editor.ruleset)),
  );
  const plans = useMemo(
    () => offersFor(priced, stats, wish, priceContext(editor), MOST_PLANS),
    [JSON.stringify([priced, stats, wish])],
  );
  const bare =
    attempt.focus !== NO_FOCUS &&
    attemptOf(wizard, stats, editor.ruleset, { ...circumstances, focus: NO_FOCUS });

  return (
    <>
      <p id="odds">
        You roll{' '}
        <RuleLink to={oddsLink(attempt)}>
          <strong>{figuresOf(attempt)}</strong>
        </RuleLink>
        {bare && <>, or {bare.shownChance} without the focus</>}.
        {!attempt.affordable && <> You have only {wizard.mojo} Mojo.</>}
      </p>
      {isGranted(attempt, wish) ? (
        <Notice tone="success">
          It is within your reach.{' '}
          {applied === String(editor.query) && (
            <Button onClick={() => history.back()}>Undo the change</Button>
          )}
        </Notice>
      ) : (
        plans.length === 0 && (
          <Notice tone="warning">
            {attempt.pool.dice < 1
              ? 'You have no dice to roll for this spell, however easy it is made.'
              : 'What you have chosen is not enough. Allow more, or accept a lower chance.'}
          </Notice>
        )
      )}
      {plans.length > 0 && (
        <ol class="tiles stacked" aria-label="The smallest changes">
          {plans.map((plan) => (
            <li key={plan.changes.join()}>
              <button type="button" class="tile" onClick={() => setApplied(String(editor.apply(plan.spell)))}>
                <strong>{capitalised(new Intl.ListFormat('en-GB').format(plan.changes))}</strong>
                <small>{plan.attempt && figuresOf(plan.attempt)}</small>
              </button>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}
