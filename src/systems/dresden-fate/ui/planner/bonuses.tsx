/** A side's specializations: a stepper for each, and the pyramid that they make. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Editor } from '../../../../components/editor/editor.ts';
import { NumberField } from '../../../../components/kit/controls.tsx';
import { WordList } from '../../../../components/kit/word-list.tsx';
import { compareNames, slugify } from '../../../../model/text/fold.ts';
import { bonusName, isSameBonus, KINDS_OF, merged, type Bonus, type Side } from '../../engine/bonus.ts';
import { bonusesOf, elementsOf } from '../../engine/refinement.ts';
import { pyramidOf } from '../../engine/pyramid.ts';
import { MOST, type Caster } from '../../schemas.ts';

const CRAFTING_KINDS: Bonus['kind'][] = ['strength', 'frequency'];

interface Props {
  editor: Editor<Caster>;
  side: Side;
  /** Where the bonuses are held. A number is the place of an Item of Power in the list. */
  owner: 'start' | 'bought' | number;
}

function valueIn(bonuses: Bonus[], wanted: Omit<Bonus, 'value'>): number {
  return merged(bonuses).find((bonus) => isSameBonus(bonus, wanted))?.value ?? 0;
}

export function BonusFields({ editor: { design: plan, write }, side, owner }: Props): JSX.Element {
  const [added, setAdded] = useState<string[]>([]);
  const isItem = typeof owner === 'number';
  const path = isItem ? `items-of-power.${owner}` : owner;
  const bonuses = (isItem ? plan['items-of-power'][owner] : plan[owner])?.[side] ?? [];
  // The field of a bought bonus counts in the starting one, and cannot go below it.
  const base = owner === 'bought' ? plan.start[side] : [];
  const elements = owner === 'start' ? plan.start.elements : elementsOf(plan);
  const themes = isItem ? bonusesOf(plan, side).map(({ subject }) => subject) : [];
  // These are offered although they have no bonus yet.
  const subjects = side === 'evocation' ? elements : themes;
  const held = [...base, ...bonuses].map(({ subject }) => subject);
  const all = [...subjects, ...[...added, ...held].sort(compareNames)];
  const distinct = all.filter((subject, index) => all.map(slugify).indexOf(slugify(subject)) === index);
  const fields = distinct
    .flatMap((subject) => KINDS_OF[side].map((kind) => ({ subject, kind })))
    .filter(
      (field) =>
        !CRAFTING_KINDS.includes(field.kind) ||
        slugify(field.subject) === 'crafting' ||
        valueIn([...base, ...bonuses], field) > 0,
    );
  return (
    <div class="fields pair">
      {fields.map((field) => {
        const [least, own] = [valueIn(base, field), valueIn(bonuses, field)];
        function change(value: number): void {
          // A subject whose last bonus is sold keeps its fields, which are under the player's finger.
          if (value === 0 && ![...subjects, ...added].map(slugify).includes(slugify(field.subject)))
            setAdded([...added, field.subject]);
          const label = `${isItem ? 'Item ' : owner === 'start' ? 'Starting ' : ''}${bonusName(field)}`;
          write(`${path}.${side}`, merged([...bonuses, { ...field, value: value - least - own }]), label);
        }
        return (
          <NumberField
            key={bonusName(field)}
            label={bonusName(field)}
            min={least}
            max={MOST}
            value={least + own}
            onChange={change}
          />
        );
      })}
      {!isItem && (side === 'thaumaturgy' || plan.powers.includes('sponsored-magic')) && (
        <WordList
          label={side === 'evocation' ? 'Sponsor’s element' : 'Field of thaumaturgy'}
          words={added}
          onChange={setAdded}
          placeholder={side === 'evocation' ? 'Such as Summer' : 'Such as Wards or Crafting'}
        />
      )}
    </div>
  );
}

export function Pyramid({ label, bonuses }: { label: string; bonuses: Bonus[] }): JSX.Element {
  if (bonuses.length === 0)
    return (
      <p class="small">No specializations yet. Name an element or a field, and raise its bonuses here.</p>
    );
  return (
    <ol class="pyramid" aria-label={label}>
      {pyramidOf(bonuses).map(({ level, supported, unsupported, gaps }) => (
        <li key={level} class="pieces">
          {[...supported, ...unsupported].map((bonus) => (
            <span
              key={bonusName(bonus)}
              class={unsupported.includes(bonus) ? 'piece stone bad' : 'piece stone'}
            >
              <strong>+{level}</strong> {bonusName(bonus)}{' '}
              {unsupported.includes(bonus) && <em>no support</em>}
            </span>
          ))}
          {Array.from({ length: gaps }, (_, index) => (
            <span key={index} class="piece stone dimmed">
              <strong>+{level}</strong> needed
            </span>
          ))}
        </li>
      ))}
    </ol>
  );
}
