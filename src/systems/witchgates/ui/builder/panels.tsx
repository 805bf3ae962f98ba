/** The parts of the builder's form that its kinds' fields cannot draw by themselves. */
import type { JSX } from 'preact';
import { href } from '../../../../client/site.ts';
import { Diagnostics } from '../../../../components/editor/design-page.tsx';
import type { Editor, EditorProps } from '../../../../components/editor/editor.ts';
import { DesignField, DesignFields } from '../../../../components/editor/fields.tsx';
import { Button } from '../../../../components/kit/button.tsx';
import { NumberField, TextField } from '../../../../components/kit/controls.tsx';
import { Panel } from '../../../../components/kit/results.tsx';
import type { Saved } from '../../../../components/kit/roster.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { hasErrors } from '../../../../model/diagnostic.ts';
import { type Ruleset, BUYS, offersOf } from '../../charts.ts';
import { conductOf, definingLevel, nextTierGain, tierOf } from '../../engine/construct.ts';
import { termsOf } from '../../engine/potential.ts';
import { manaLink } from '../../engine/enchantment.ts';
import { MOST, withPurchase, type Design } from '../../play/design.ts';
import { MOST_LEVEL, type Construct, type Spell } from '../../schemas.ts';
import { AnchorField } from '../anchor-field.tsx';

/** By panel, the fields whose diagnostics it shows. */
export const PANEL_FIELDS = {
  purchases: ['purchases', 'potential'],
  construct: ['glances', 'physical-health', 'defining-skill', 'skills', 'control'],
  enchantment: ['enchantment', 'anchor', 'anchor-material', 'influence'],
};

interface Props {
  editor: Editor<Spell, Ruleset>;
  saved: Saved<Design, Ruleset>;
}

export function PurchasesPanel({ editor, saved: { character, change, ruleset } }: Props): JSX.Element {
  const { purchases, kind } = character;
  const offered = offersOf(ruleset).filter(({ id }) => id !== 'creation-points' || kind === 'constructs');
  const rows = offered.flatMap(({ id, label, row }) => {
    const { cost, gives, link } = termsOf(id, ruleset);
    const bought = purchases.flatMap(({ buy }, index) => (buy === id ? index : []));
    // What is not bought yet has a row too, and no place among the purchases.
    return (bought.length > 0 ? bought : [-1]).map((index, nth) => {
      const times = purchases[index]?.times ?? 0;
      return (
        <div class="part" key={`${id}-${nth}`}>
          <div class="side-labels">
            <NumberField
              label={label}
              max={MOST}
              value={times}
              onChange={(next) => change(label, (now) => withPurchase(now, index, id, next), true)}
              hint={
                <RuleLink to={BUYS.some((buy) => buy.id === id) ? `purchases/${row}` : link}>
                  {cost} SP for +{gives}
                </RuleLink>
              }
            />
          </div>
          {times > 0 && id === 'typed-armour' && (
            <DesignField editor={editor} path={`purchases.${index}.against`} />
          )}
          {id === 'avoid-dc' && editor.design['base-avoid-dc'] !== undefined && (
            <DesignField editor={editor} path="base-avoid-dc" ruling="W3" />
          )}
          {times > 0 && (
            <DesignField editor={editor} path={`purchases.${index}.why`} label={`Reason for ${label}`} />
          )}
        </div>
      );
    });
  });
  const another = (): void => change('Typed armour', (now) => withPurchase(now, -1, 'typed-armour', 1));
  return (
    <Panel id="purchases" title="Spend Spell Potential">
      {rows}
      {purchases.some(({ buy, times }) => buy === 'typed-armour' && times > 0) && (
        <Button disabled={purchases.length >= MOST - offered.length} onClick={another}>
          Armour against another type
        </Button>
      )}
      <Diagnostics editor={editor} fields={PANEL_FIELDS.purchases} />
    </Panel>
  );
}

interface SkillProps extends EditorProps {
  path: string;
  labels: [name: string, level: string];
  level: number;
  min?: number;
}

function SkillRow({
  editor,
  path,
  labels: [name, label],
  level,
  min = 1,
  children,
}: SkillProps): JSX.Element {
  return (
    <div class="part skill">
      <TextField
        label={name}
        value={editor.typed(`${path}.name`)}
        onChange={(text) => editor.write(`${path}.name`, text, name)}
      />
      <NumberField
        {...{ label, min }}
        max={MOST_LEVEL}
        value={level}
        onChange={(next) => editor.write(`${path}.level`, next, label)}
      />
      {children}
    </div>
  );
}

export function ConstructPanel({ editor, saved: { character, ruleset } }: Props): JSX.Element {
  const { glances, skills } = character;
  const tier = tierOf(glances, ruleset);
  const conduct = conductOf(editor.design as Construct);
  const link = <RuleLink to="rules/constructs#control">{conduct.label}</RuleLink>;
  return (
    <Panel id="construct" title="Spend creation points">
      <p class="small" id="tier">
        <RuleLink to={`tiers/${tier.id}`}>{tier.label}</RuleLink>: one free skill at level {tier.skill}, and
        none above {tier.cap}. {nextTierGain(glances, ruleset)}
      </p>
      <div class="fields">
        <DesignFields editor={editor} paths={['physical-health', 'stress']} />
      </div>
      <SkillRow
        editor={editor}
        path="defining-skill"
        labels={['What it is', 'Its level']}
        min={tier.skill}
        level={definingLevel(character, ruleset)}
      />
      {skills.map(({ name, level }, at) => (
        <SkillRow
          key={at}
          {...{ editor, level }}
          path={`skills.${at}`}
          labels={[`Skill ${at + 1}`, `Skill ${at + 1} level`]}
        >
          <Button
            aria-label={`Remove ${name || `Skill ${at + 1}`}`}
            onClick={() => editor.write('skills', skills.toSpliced(at, 1), 'Remove a skill')}
          >
            ×
          </Button>
        </SkillRow>
      ))}
      <div class="actions">
        <Button
          disabled={skills.length >= MOST}
          onClick={() => editor.write('skills', [...skills, { name: '', level: 1 }], 'Add a skill')}
        >
          Add a skill
        </Button>
      </div>
      <Diagnostics editor={editor} fields={PANEL_FIELDS.construct} />
      <div class="fields">
        <DesignField editor={editor} path="control" />
        <DesignField wide editor={editor} path="mind" hint={[link, `. ${conduct.text}`]} />
      </div>
    </Panel>
  );
}

export function EnchantmentPanel({ editor }: Props): JSX.Element {
  const { design, ruleset, diagnostics } = editor;
  const { enchantment: form, 'anchor-material': value } = design;
  const onChange = (id: string | undefined): void => editor.write('anchor-material', id);
  const isSound = !hasErrors(
    diagnostics.filter(({ path }) => PANEL_FIELDS.enchantment.includes(String(path[0]))),
  );
  return (
    <Panel id="enchantment" title="Enchant it">
      <div class="fields">
        <DesignField editor={editor} path="enchantment" wide />
        {form && <AnchorField {...{ form, value, ruleset, onChange }} />}
        {form && <DesignField editor={editor} path="anchor" />}
        {form === 'permanent' && <DesignField editor={editor} path="influence" />}
      </div>
      <Diagnostics editor={editor} fields={PANEL_FIELDS.enchantment} />
      {form && isSound && (
        <a class="button primary" href={href(manaLink(design), 'witchgates')}>
          Invest Mana in it
        </a>
      )}
    </Panel>
  );
}
