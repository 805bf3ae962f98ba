import type { JSX } from 'preact';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { Sums, verdictTotal, Diagnostics } from '../../../../components/editor/design-page.tsx';
import { useEditor, type EditorProps } from '../../../../components/editor/editor.ts';
import { DescribeFold, DesignField, DesignFields } from '../../../../components/editor/fields.tsx';
import { SharePanel } from '../../../../components/editor/share.tsx';
import { Button } from '../../../../components/kit/button.tsx';
import { Fold } from '../../../../components/kit/controls.tsx';
import { Reasons, Panel } from '../../../../components/kit/results.tsx';
import { RosterPage, useSaved } from '../../../../components/kit/roster.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { valuesOf } from '../../../../model/design-link.ts';
import { signed, capitalised, counted } from '../../../../model/text/wording.ts';
import type { Ruleset } from '../../charts.ts';
import { SIDES, type Side } from '../../engine/bonus.ts';
import {
  elementsOf,
  bonusesOf,
  NOTHING,
  reachOf,
  focusSlotsOf,
  pointsLeft,
  rotesOf,
  startingRotes,
} from '../../engine/refinement.ts';
import { heightsOf, shapeText } from '../../engine/pyramid.ts';
import { MOST, type Caster } from '../../schemas.ts';
import { BLANK_PLAN, planner, planSchema } from '../../play/plan.ts';
import { BonusFields, Pyramid } from '../planner/bonuses.tsx';
import '../planner/planner.css';

/** The sides that the caster has a power for, or a bonus in. */
function sidesOf(plan: Caster): Side[] {
  return SIDES.filter((side) => reachOf(plan, side) !== 'none' || bonusesOf(plan, side).length > 0);
}

function CasterPanel({ editor }: EditorProps<Caster>): JSX.Element {
  const plan = editor.design;
  return (
    <section class="panel" aria-label="The caster">
      <div class="fields">
        <DesignFields editor={editor} paths={['name', 'refinements', 'lore', 'powers']} />
        {plan.powers.includes('sponsored-magic') && (
          <DesignField editor={editor} path="sponsor-discount" wide ruling="F9" />
        )}
        {(reachOf(plan, 'evocation') !== 'none' || plan.start.elements.length > 0) && (
          <DesignField
            editor={editor}
            path="start.elements"
            label="Starting elements"
            placeholder="Such as Fire, Air, Spirit"
          />
        )}
        <DesignField editor={editor} path="other-powers" />
      </div>
      <Diagnostics editor={editor} fields={['powers', 'other-powers']} />
    </section>
  );
}

function StartPanel({ editor }: EditorProps<Caster>): JSX.Element {
  const plan = editor.design;
  const held = [counted(startingRotes(plan).value, 'rote'), counted(plan.start['focus-slots'], 'slot')];
  return (
    <Fold id="start" summary={`Before Refinement: ${held.join(', ')}`}>
      <p class="small">Starting values are not in the book. Copy them from your character sheet.</p>
      <div class="fields">
        <DesignField
          editor={editor}
          path="start.rotes"
          label="Starting rotes"
          hint="Lore, in the base game."
          usual={startingRotes(plan).value}
        />
        <DesignField editor={editor} path="start.focus-slots" label="Starting slots" />
      </div>
      {sidesOf(plan).map((side) => (
        <BonusFields key={side} editor={editor} side={side} owner="start" />
      ))}
    </Fold>
  );
}

function PyramidPanel({ editor, side }: EditorProps<Caster> & { side: Side }): JSX.Element {
  const bonuses = bonusesOf(editor.design, side);
  return (
    <section class="panel" id={side}>
      <h2>
        {capitalised(side)} {bonuses.length > 0 && <span class="badge">{shapeText(heightsOf(bonuses))}</span>}
      </h2>
      <Pyramid label={`The ${side} pyramid, from the top`} bonuses={bonuses} />
      <BonusFields editor={editor} side={side} owner="bought" />
      <Diagnostics editor={editor} fields={[`start.${side}`, `bought.${side}`]} />
    </section>
  );
}

function PurchasesPanel({ editor }: EditorProps<Caster>): JSX.Element {
  return (
    <Panel id="purchases" title="Other purchases">
      <div class="fields">
        <DesignField editor={editor} path="bought.rotes" label="Extra rotes" usual={0} />
        <DesignField editor={editor} path="bought.focus-slots" label="Extra focus slots" />
        <DesignField
          editor={editor}
          path="bought.elements"
          label="New elements"
          placeholder="Such as Earth"
        />
      </div>
      <Diagnostics editor={editor} fields={['start.elements', 'bought.elements']} />
    </Panel>
  );
}

const REMINDER = {
  text: 'Size limits apply, and an item’s Refinement does not count towards Mental Toughness.',
  rule: 'house-rules/refinement-on-an-item-of-power',
  ruling: 'F9',
};

function ItemsPanel({ editor }: EditorProps<Caster>): JSX.Element {
  const typed = valuesOf(editor.valueAt('items-of-power'));
  const write = (label: string, items: unknown[]): void => editor.write('items-of-power', items, label);
  return (
    <Panel id="items" title="Items of Power">
      {editor.design['items-of-power'].map((_, index) => {
        const path = `items-of-power.${index}`;
        return (
          <div key={index} class="item" role="group" aria-label={`Item ${index + 1}`}>
            <div class="fields">
              <DesignField editor={editor} path={`${path}.name`} label="The item’s name" />
              <DesignField editor={editor} path={`${path}.refinements`} label="Its Refinements" />
              <DesignField editor={editor} path={`${path}.focus-slots`} label="Its focus slots" />
            </div>
            <Fold summary="Try something other than slots">
              {SIDES.map((side) => (
                <BonusFields key={side} editor={editor} side={side} owner={index} />
              ))}
              <div class="fields">
                <DesignField editor={editor} path={`${path}.rotes`} label="Its rotes" usual={0} />
                <DesignField editor={editor} path={`${path}.elements`} label="Its elements" />
              </div>
            </Fold>
            <Diagnostics editor={editor} fields={[path]} />
            <div class="actions">
              <Button onClick={() => write('Remove item', typed.toSpliced(index, 1))}>
                Remove this item
              </Button>
            </div>
          </div>
        );
      })}
      {typed.length > 0 && <Reasons reasons={[REMINDER]} />}
      <div class="actions">
        <Button
          disabled={typed.length >= MOST}
          onClick={() => write('Add item', [...typed, { ...NOTHING, name: '', refinements: 1 }])}
        >
          Add an Item of Power
        </Button>
      </div>
    </Panel>
  );
}

const IN_PANELS = [
  ...['powers', 'other-powers', 'items-of-power'],
  ...['start', 'bought'].flatMap((part) =>
    ['evocation', 'thaumaturgy', 'elements'].map((field) => `${part}.${field}`),
  ),
];

function RefinementPlanner({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const saved = useSaved(ruleset, () => ({
    format: rosterFormat('dresden-fate/refinement-planner', 2, planSchema),
    noun: 'caster',
    blank: BLANK_PLAN,
    link: { parameter: 'plan' },
  }));
  const editor = useEditor(planner, saved);
  const plan = editor.design;
  const left = pointsLeft(plan.refinements, plan.bought, ruleset).total;
  return (
    <RosterPage
      saved={saved}
      totals={[
        verdictTotal(editor),
        { label: 'Points left', id: 'left', value: left < 0 ? signed(left) : left },
        { label: 'Elements', id: 'elements', value: elementsOf(plan).length },
        { label: 'Rotes', id: 'rotes', value: rotesOf(plan).total },
        { label: 'Slots', id: 'slots', value: focusSlotsOf(plan).total },
      ]}
    >
      <>
        <CasterPanel editor={editor} />
        <StartPanel editor={editor} />
        {sidesOf(plan).map((side) => (
          <PyramidPanel key={side} side={side} editor={editor} />
        ))}
        <PurchasesPanel editor={editor} />
        <ItemsPanel editor={editor} />
        <DescribeFold editor={editor} paths={['description']} />
      </>
      <>
        <Sums editor={editor} shownInForm={IN_PANELS} />
        <SharePanel editor={editor} />
      </>
    </RosterPage>
  );
}

export default asTool(RefinementPlanner);
