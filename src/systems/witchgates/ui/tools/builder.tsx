import type { JSX } from 'preact';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { Sums, verdictTotal } from '../../../../components/editor/design-page.tsx';
import { useEditor, type Editor } from '../../../../components/editor/editor.ts';
import {
  DescribeFold,
  DesignField,
  DesignFields,
  FieldsFold,
} from '../../../../components/editor/fields.tsx';
import { SharePanel } from '../../../../components/editor/share.tsx';
import { Segments } from '../../../../components/kit/controls.tsx';
import { Panel, type Total } from '../../../../components/kit/results.tsx';
import { RosterPage, useSaved } from '../../../../components/kit/roster.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import type { Ruleset } from '../../charts.ts';
import { damageText, strengthText } from '../../engine/potential.ts';
import type { Spell } from '../../schemas.ts';
import { BLANK_DESIGN, designerOf, designFromEntry, designSchema } from '../../play/design.ts';
import { ConstructPanel, EnchantmentPanel, PANEL_FIELDS, PurchasesPanel } from '../builder/panels.tsx';
import '../witchgates.css';

const KINDS = [
  { id: 'spells', label: 'A spell' },
  { id: 'constructs', label: 'A construct' },
] as const;

function totalsOf(editor: Editor<Spell, Ruleset>, isConstruct: boolean): Total[] {
  const { design, figures, ruleset } = editor;
  const total = (name: string): number => figures.find(({ field }) => field === name)?.derivation.total ?? 0;
  const budget = (label: string, spent: number, of: number): Total => {
    const value = <span class={spent > of ? 'tone-red' : undefined}>{`${spent}/${of}`}</span>;
    return { label, id: label.toLowerCase(), value };
  };
  const isMinor = design['caster-strength'] === undefined;
  return [
    budget('SP', total('potential-spent'), design.potential),
    ...(isConstruct ? [budget('CP', total('points-spent'), total('creation-points'))] : []),
    { label: 'Damage', id: 'damage', value: damageText(design.purchases, ruleset) },
    { label: 'Strength', id: 'strength', value: strengthText(design, ruleset), isMinor },
    verdictTotal(editor),
  ];
}

function Builder({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const saved = useSaved(ruleset, () => ({
    format: rosterFormat('witchgates/builder', 2, designSchema),
    noun: 'design',
    blank: BLANK_DESIGN,
    link: { parameter: 'spell', read: designFromEntry },
  }));
  const editor = useEditor(designerOf(saved.character), saved);
  const { kind } = saved.character;
  return (
    <RosterPage saved={saved} totals={totalsOf(editor, kind === 'constructs')}>
      <>
        <Panel title="The spell">
          <div class="fields">
            <Segments
              label="I am building"
              options={KINDS}
              value={kind}
              onChange={(id) => editor.write('kind', id)}
            />
            <DesignField editor={editor} path="name" />
            <DesignField editor={editor} path="potential" ruling="W1" />
            <DesignField editor={editor} path="glances" ruling="W1" />
            <DesignField editor={editor} path="caster-strength" hint="Empty for any caster." />
          </div>
          <FieldsFold summary="Type of damage">
            <DesignFields editor={editor} paths={['damage-type', 'harms']} />
          </FieldsFold>
        </Panel>
        <PurchasesPanel {...{ editor, saved }} />
      </>
      <>
        {kind === 'constructs' && <ConstructPanel {...{ editor, saved }} />}
        <EnchantmentPanel {...{ editor, saved }} />
        <DescribeFold editor={editor} paths={['effect']} />
        <Sums editor={editor} shownInForm={Object.values(PANEL_FIELDS).flat()} />
        <SharePanel editor={editor} />
      </>
    </RosterPage>
  );
}

export default asTool(Builder);
