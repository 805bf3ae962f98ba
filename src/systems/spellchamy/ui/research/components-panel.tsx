import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Editor } from '../../../../components/editor/editor.ts';
import { DesignField } from '../../../../components/editor/fields.tsx';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold, SelectField } from '../../../../components/kit/controls.tsx';
import { Panel, DiagnosticList } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { RuleLink, RulingLink } from '../../../../components/links.tsx';
import type { CitedDiagnostic } from '../../../../model/diagnostic.ts';
import { cellText } from '../../../../model/table.ts';
import { capitalised, counted } from '../../../../model/text/wording.ts';
import { rowIn } from '../../../../rules/ruleset.ts';
import type { Ruleset } from '../../charts.ts';
import { JOKER, SUITS, cardLabel, cutSuit, suitOf } from '../../engine/cards.ts';
import {
  CATEGORIES,
  rarityName,
  rarityOf,
  slotDemand,
  unitsOf,
  type Category,
} from '../../engine/components.ts';
import { categoryRefusal } from '../../engine/recipe.ts';
import { withSwap, type Kept, type Notes } from '../../play/notes.ts';
import { PlayingCard } from './card-panels.tsx';

const UNCHOSEN = { id: '', label: 'Choose…' } as const;
const CUTS = [UNCHOSEN, ...SUITS.map((id) => ({ id, label: capitalised(id) }))];

interface Props {
  saved: Saved<Notes, Ruleset>;
  editor: Editor;
}

function Slot({ saved, editor, kept, index }: Props & { kept: Kept; index: number }): JSX.Element {
  const { character: notes, ruleset, change } = saved;
  const path = `components.${index}`;
  const { card, cut, category } = kept;
  const [refusal, setRefusal] = useState<Omit<CitedDiagnostic, 'path'>>();
  const rarity = rarityOf(card, ruleset);
  const suit = suitOf(card) ?? cut;
  const demand = category && slotDemand({ card, cut, category }, ruleset);
  const examples =
    category && cellText(rowIn(ruleset.charts[category], rarity), { key: 'examples', heading: '' });
  const set = (key: keyof Kept, value: unknown): void =>
    editor.write(`${path}.${key}`, value || undefined, `${cardLabel(card)} ${key}`);

  function spend(choice: Category | ''): void {
    const others = notes.components.flatMap((each, at) => (at !== index && each.category) || []);
    const refused = choice && categoryRefusal(choice, others, notes['several-objects'] ?? false, ruleset);
    setRefusal(refused || undefined);
    if (!refused) set('category', choice);
  }

  const partners = notes.components.flatMap((each, at) =>
    at === index ? [] : { id: String(at), label: cardLabel(each.card) },
  );
  return (
    <fieldset class="part slot">
      <legend>
        <PlayingCard card={card} /> {rarityName(rarity, ruleset)}
        {suit && demand?.units !== null && `, ${counted(unitsOf(suit, ruleset), 'unit')}`}
      </legend>
      <div class="fields">
        <SelectField
          label="Category"
          options={[UNCHOSEN, ...CATEGORIES]}
          value={category ?? ''}
          onChange={spend}
        />
        {card === JOKER && (
          <SelectField
            label="Suit cut"
            options={CUTS}
            value={cut ?? ''}
            onChange={(choice) => set('cut', choice)}
            hint={<Button onClick={() => set('cut', cutSuit(notes.drawn, Math.random))}>Cut for me</Button>}
          />
        )}
        {category === 'preparation' && <DesignField editor={editor} path={`${path}.skill`} wide={false} />}
        <DesignField editor={editor} path={`${path}.what`} label="What it is" />
      </div>
      <DiagnosticList diagnostics={refusal ? [refusal] : []} />
      {demand && (
        <p>
          <RuleLink to={demand.rule}>{capitalised(demand.text)}</RuleLink> <RulingLink id={demand.ruling} />
        </p>
      )}
      <Fold summary="Ideas, amount and swap">
        {examples && <p class="small">{capitalised(examples)}.</p>}
        <div class="fields">
          <DesignField
            editor={editor}
            path={`${path}.units`}
            label="Units as written"
            hint="To check a written spell. Left empty, the card decides."
          />
          <SelectField
            label="Swap card with"
            options={[UNCHOSEN, ...partners]}
            value=""
            onChange={(other) => other && change('Swap cards', (now) => withSwap(now, index, Number(other)))}
          />
        </div>
      </Fold>
    </fieldset>
  );
}

export function ComponentsPanel({ saved, editor }: Props): JSX.Element {
  return (
    <Panel title="4. Components">
      {saved.character.components.map((kept, index) => (
        <Slot key={index} kept={kept} index={index} {...{ saved, editor }} />
      ))}
      <div class="fields">
        <DesignField
          editor={editor}
          path="catalyst"
          hint="The object or rite that sets the spell off."
          ruling="S4"
        />
        <DesignField
          editor={editor}
          path="several-objects"
          label="The Marshal allows several ritual objects"
        />
      </div>
    </Panel>
  );
}
