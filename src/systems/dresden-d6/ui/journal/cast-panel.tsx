/** Casting: the choice of a spell, its figures, and the roll. */
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../../../components/kit/button.tsx';
import { bindFields, NumberField, SelectField, Tick } from '../../../../components/kit/controls.tsx';
import { Row, Totals } from '../../../../components/kit/results.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { HouseMark, Icon } from '../../../../components/marks.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { Refusal } from '../../../../model/fields/read-error.ts';
import { capitalised } from '../../../../model/text/wording.ts';
import { elementIcons } from '../../icons.ts';
import { formatDice, SKILLS } from '../../notation/dice-and-skills.ts';
import { formatDuration } from '../../notation/duration.ts';
import { attemptText, oddsLink, type SpellStats } from '../../play/attempt.ts';
import { cast, obstacle } from '../../play/casting.ts';
import { ideaDifficulties, improvised, planCast, type Idea } from '../../play/changes.ts';
import type { Holding } from '../../play/journal.ts';
import { holdingsOf, nameOf, readyOf } from '../../play/wizard.ts';
import { Adjustments, RitualFold, type NextCast, type NextCastProps } from './adjustments.tsx';
import { useForm, useWizard } from './journal-context.ts';
import { EntryName, showOnceDrawn, Tile } from './layout.tsx';
import { Remarks } from './outcome.tsx';
import { DiceWay, RollForm } from './roll-form.tsx';

const UNPRICED = new Refusal(
  'This spell has no difficulty to roll against. Improvise it, and let the GM name one.',
  'rules/casting#improvising-a-spell',
);
const INACTIVE = {
  text: 'It is not active, so you are improvising it: the GM may add to the difficulty.',
  rule: 'rules/casting#improvising-a-spell',
  ruling: 'E20',
};

const IMPROVISED = 'improvised';

type Spell = Holding<SpellStats>;

const FIRST_IDEA: Idea = { skill: 'evocation', element: '', dice: 0, cantrip: false };

/** A spell made up on the spot, and the fields that describe it. */
function useImprovised(): [Spell, JSX.Element] {
  const { ruleset } = useWizard();
  const [idea, field, setIdea] = useForm('improvised', FIRST_IDEA);
  // The GM's number was for the spell as it stood, so another starts from the charts again.
  const afresh = bindFields(idea, (patch) => setIdea({ ...idea, ...patch, difficulty: undefined }));
  const { usual, ...bounds } = ideaDifficulties(idea, ruleset);
  const play = improvised(idea, ruleset);
  const elements = [{ id: '', label: 'None' }, ...Object.values(ruleset.charts.elements)];
  return [
    { id: IMPROVISED, name: idea.cantrip ? 'Cantrip' : 'Improvised spell', play, ready: 1, spent: 0 },
    <div class="fields">
      <SelectField {...field('skill', 'Skill')} options={SKILLS} />
      <SelectField {...field('element', 'Element')} options={elements} />
      <Tick {...afresh('cantrip', 'A cantrip')} hint="No Mojo, and no effect dice" wide />
      {!idea.cantrip && <NumberField {...afresh('dice', 'Effect dice')} max={99} />}
      <NumberField
        {...field('difficulty', 'The GM’s difficulty')}
        {...bounds}
        value={play.bare?.difficulty ?? usual}
        hint={!idea.cantrip && `The charts give ${usual}, before components`}
      />
    </div>,
  ];
}

/** The active spells are each one tap away. Those that are only written down are in a list. */
function SpellChoice({ spell: { id: chosen }, next, onChange }: NextCastProps): JSX.Element {
  const { wizard, ruleset, wild } = useWizard();
  const spells = holdingsOf(wizard, 'spells');
  const spare = spells.filter(({ ready }) => !ready).map(({ id, name }) => ({ id, label: name }));
  function choose(id: string): void {
    if (id !== chosen) onChange({ spell: id });
    showOnceDrawn('.cast .totals');
  }
  function tileOf({ id, name, play }: Spell): JSX.Element {
    const { attempt } = planCast(wizard, play, { ...(id === chosen && next), wild }, ruleset);
    const isShort = attempt?.affordable === false;
    return (
      <Tile key={id} title={name} isChosen={id === chosen} onClick={() => choose(id)} isDimmed={isShort}>
        <Icon icon={elementIcons[play.elements[0]?.[0] ?? '']} />{' '}
        {attempt
          ? `${attempt.shownChance} · ${isShort ? 'needs ' : ''}${attempt.mojo || 'no'} Mojo`
          : 'No difficulty'}
      </Tile>
    );
  }
  return (
    <>
      <div class="tiles" role="group" aria-label="Spell">
        {readyOf(wizard, 'spells').map(tileOf)}
        <Tile title="Improvise" isChosen={chosen === IMPROVISED} onClick={() => choose(IMPROVISED)}>
          or a cantrip
        </Tile>
      </div>
      {spare.length > 0 && (
        <SelectField
          label="Written down, but not active"
          value={spare.some(({ id }) => id === chosen) ? chosen : ''}
          options={[{ id: '', label: 'Choose…' }, ...spare]}
          onChange={(id) => id && choose(id)}
        />
      )}
      {spells.length === 0 && <RuleLink to="tools/journal?view=add">No spells yet. Choose some.</RuleLink>}
    </>
  );
}

function CastForm(props: NextCastProps): JSX.Element {
  const { spell, next, onChange } = props;
  const { wizard, ruleset, wild, site } = useWizard();
  const { stats, attempt, working } = planCast(wizard, spell.play, { ...next, wild }, ruleset);
  const facts = [
    attempt?.effect && `${formatDice(attempt.effect)} ${stats.area ?? ''}`.trim(),
    stats.range,
    stats.duration && formatDuration(stats.duration),
  ];
  const chance = attempt && <RuleLink to={oddsLink(attempt)}>{attempt.shownChance}</RuleLink>;
  const totals = attempt && [
    { label: 'Roll', value: formatDice(attempt.pool), id: 'cast-dice' },
    { label: 'Difficulty', value: attempt.difficulty, id: 'cast-difficulty' },
    { label: 'Mojo', value: attempt.mojo, id: 'cast-cost' },
    { label: 'Chance', value: chance, id: 'cast-chance' },
  ];
  // Until the site has answered, the figures are the journal's own copy, which may be out of date.
  const isChecking = [spell, ...readyOf(wizard, 'focus-items')].some(site.isLoading);

  return (
    <>
      {spell.id !== IMPROVISED && (
        <h2 class="chosen">
          <EntryName entry={spell} /> <small>{capitalised(facts.filter(Boolean).join(' · '))}</small>
        </h2>
      )}
      {totals && <Totals totals={totals} />}
      {attempt?.house && <HouseMark {...attempt.house} />}
      <Remarks inline remarks={[...(attempt?.remarks ?? []), ...(spell.ready ? [] : [INACTIVE])]} />
      <Adjustments {...props} focus={attempt?.focus} />
      <RitualFold {...props} />
      {working && attempt && (
        <div class="step" id="cast-sum">
          <h3>How it adds up</h3>
          <WorkingTable label="Difficulty" derivation={working} />
          <Row title={`You roll ${attemptText(attempt)}: ${attempt.shownChance}`}>
            <Button onClick={() => onChange({ spell: spell.id })}>Reset</Button>
          </Row>
        </div>
      )}
      <RollForm
        primary
        label="Cast"
        step={`Cast ${spell.name}`}
        pool={attempt?.pool}
        barred={attempt ? (obstacle(wizard, attempt, stats) ?? isChecking) : UNPRICED}
        action={(now, roll) => {
          if (!attempt) throw UNPRICED;
          return cast(now, { name: spell.name, stats, attempt, working, roll }, ruleset);
        }}
        onDone={() => {
          // A borrowed focus is still in hand. All else was for this cast alone.
          onChange({ spell: spell.id, focus: next.focus });
          showOnceDrawn('#in-hand');
        }}
      />
      <DiceWay />
    </>
  );
}

export function CastPanel(): JSX.Element {
  const { wizard, site, query, forget, say } = useWizard();
  const [stored, , setNext] = useForm<NextCast>('cast', {});
  const [madeUp, ideaFields] = useImprovised();
  const spells = holdingsOf(wizard, 'spells');
  const linked = query.get('spell');
  const wanted = linked ?? stored.spell ?? '';
  const present = site.latest.get(wanted.normalize())?.id ?? wanted;
  const chosen = [...spells, madeUp].find(({ id }) => id === present);
  const spell = chosen ?? readyOf(wizard, 'spells')[0] ?? madeUp;
  const next = chosen && linked === null ? stored : { spell: spell.id };

  // A link may name the spell by a former id, which only the site can tell.
  const isLinkSettled = linked !== null && (chosen !== undefined || !spells.some(site.isLoading));
  useLayoutEffect(() => {
    if (!isLinkSettled) return;
    if (!chosen) say({ text: `${nameOf(wizard)} does not have the spell in this link.`, tone: 'warning' });
    setNext(next);
    forget('spell');
  }, [isLinkSettled]);

  return (
    <section class="panel cast" aria-label="Cast a spell">
      <SpellChoice spell={spell} next={next} onChange={setNext} />
      {spell === madeUp && ideaFields}
      <CastForm key={spell.id} spell={spell} next={next} onChange={setNext} />
    </section>
  );
}
