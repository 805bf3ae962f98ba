/** The page that every designer has: the totals in sight, the form, the entry as it would read, and its sums. */
import type { ComponentChildren, JSX } from 'preact';
import { useRecords } from '../../client/use-records.ts';
import { nounOf } from '../../compiler/design.ts';
import { COMMON_SOURCES } from '../../compiler/entry/validate-entry.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import type { Figure } from '../../model/figure.ts';
import { inputsOf } from '../../model/links.ts';
import { recordOf } from '../../output/records.ts';
import { Sections, StatBlock } from '../entry/stat-block.tsx';
import { Button } from '../kit/button.tsx';
import { Fold, SelectField } from '../kit/controls.tsx';
import { DiagnosticList, Notice, Totals, type Total } from '../kit/results.tsx';
import { NextFrame } from '../kit/tool.tsx';
import type { Icons } from '../marks.tsx';
import { Prose } from '../prose.tsx';
import { WorkingTable } from '../working-table.tsx';
import type { AddressEditor, Editor, EditorProps } from './editor.ts';
import { DescribeFold, DesignField, FieldsFold } from './fields.tsx';
import { SharePanel } from './share.tsx';

function pricedFigures({ figures }: Editor): Figure[] {
  return figures.filter(({ missing }) => !missing);
}

/** Why a design has no price, short enough to stand beside its "?". */
function whyUnpriced({ figures, diagnostics, links }: Editor): string {
  if (links === 'loading') return 'Loading the entry that it names…';
  if (links === 'failed') return 'The entry that it names could not be loaded.';
  const missing = figures.find((figure) => figure.missing)?.missing;
  return missing
    ? `It needs ${missing.what}.`
    : (diagnostics.find(({ severity }) => severity === 'error')?.message ?? '');
}

/** The figures of these `fields` and then the `others`, or the reason that there are none. */
function figureTotals(editor: Editor, fields: Record<string, string>, others: Total[] = []): Total[] {
  const priced = pricedFigures(editor).filter(({ variant }) => !variant);
  const totals = Object.entries(fields).map(([id, label]) => ({
    id,
    label,
    value: priced.find(({ field }) => field === id)?.derivation.total ?? '?',
  }));
  return [
    ...totals,
    ...(priced.length > 0 ? others : [{ id: 'no-price', label: 'No price', value: whyUnpriced(editor) }]),
  ];
}

function showFirstError(): void {
  document.querySelector('#tool .columns .notice.error')?.scrollIntoView({ block: 'center' });
}

/** "Illegal" leads to the reason, which on a phone can be screens away. */
export function verdictTotal({ diagnostics }: Editor): Total {
  const value = hasErrors(diagnostics) ? (
    <button type="button" class="tone-red why" title="Show why" onClick={showFirstError}>
      Illegal
    </button>
  ) : (
    <span class="tone-green">Legal</span>
  );
  return { label: 'Rules', id: 'legal', value };
}

/** Opens any entry of the kind, as its own "Make a variant" would. */
function EntryChoice({ editor: { designer, startFrom } }: { editor: AddressEditor }): JSX.Element {
  const { records = [], failed } = useRecords(`${designer.system}/${designer.kind.id}`);
  function choose(id: string): void {
    const link = records.find((record) => record.id === id)?.view.actions?.[0]?.link;
    if (link) startFrom(inputsOf(link));
  }
  return (
    <SelectField
      wide
      label="An entry of the compendium"
      error={failed && 'The entries could not be loaded.'}
      options={[{ id: '', label: 'Choose one…' }, ...records.map(({ id, name }) => ({ id, label: name }))]}
      value=""
      onChange={choose}
    />
  );
}

/** The design as its own page would show it. */
function Preview({ editor, icons }: EditorProps & { icons?: Icons }): JSX.Element | null {
  const { entry } = editor;
  if (!entry || pricedFigures(editor).length === 0) return null;
  const { name, system, view } = entry;
  return (
    <section class="stat-block" aria-labelledby="design-name">
      <h2 id="design-name">{name}</h2>
      {view.lead && <Prose text={view.lead} system={system} />}
      <StatBlock record={recordOf(entry, { sources: COMMON_SOURCES }, '')} icons={icons} />
      <Sections sections={view.sections} system={system} />
    </section>
  );
}

type DiagnosticsProps = EditorProps & { fields: readonly string[]; except?: boolean };

/** What breaks the rules in some fields or, with `except`, in all the others. */
export function Diagnostics({ editor, fields, except = false }: DiagnosticsProps): JSX.Element {
  const isAmong = (path: string): boolean => fields.some((field) => `${path}.`.startsWith(`${field}.`));
  const diagnostics = editor.diagnostics.filter(({ path }) => isAmong(path.join('.')) !== except);
  return <DiagnosticList diagnostics={diagnostics} />;
}

/** `shownInForm` names the fields whose diagnostics the form shows beside them. `children` are further sums. */
export function Sums({
  editor,
  shownInForm = [],
  children,
}: EditorProps & { shownInForm?: readonly string[] }): JSX.Element | null {
  const priced = pricedFigures(editor).filter(({ derivation }) => derivation.steps.length > 0);
  if (priced.length === 0 && editor.diagnostics.length === 0) return null;
  const [main, variants] = [false, true].map((isVariant) =>
    priced
      .filter(({ variant }) => Boolean(variant) === isVariant)
      .map(({ field, label, derivation }) => (
        <div key={label} id={isVariant ? undefined : `working-${field}`}>
          <WorkingTable label={label} derivation={derivation} />
        </div>
      )),
  );
  // A link can hold a value that no control shows.
  const unreadable = Object.keys(editor.errors).filter((path) => !path.includes('.'));
  const clear = (): void => editor.set(Object.fromEntries(unreadable.map((field) => [field, undefined])));
  return (
    <section class="panel" id="working" aria-labelledby="working-title">
      <h2 id="working-title">How it adds up</h2>
      <Diagnostics editor={editor} fields={shownInForm} except />
      {unreadable.length > 0 && <Button onClick={clear}>Remove what can’t be read</Button>}
      {main}
      {variants?.[0] && <Fold summary={priced.find(({ variant }) => variant)?.label}>{variants}</Fold>}
      {priced.length > 0 && children}
    </section>
  );
}

export interface DesignPageProps {
  editor: AddressEditor;
  /** By field, the labels of the figures that head the totals. */
  figures: Record<string, string>;
  totals?: Total[];
  icons?: Icons;
  /** A way to start from pasted text. */
  paste?: ComponentChildren;
  /** The fields that are always in view, the folds beneath them, and the kind's own fields under "Describe it". */
  children: ComponentChildren;
  folds?: ComponentChildren;
  words?: ComponentChildren;
  /** More sums, panels after them, and ways to keep a finished design. */
  sums?: ComponentChildren;
  panels?: ComponentChildren;
  keep?: ComponentChildren;
}

export function DesignPage({ editor, figures, totals, icons, ...parts }: DesignPageProps): JSX.Element {
  const start = `Start from a known ${nounOf(editor.designer.kind)}${parts.paste ? ', or paste one' : ''}`;
  return (
    <div class="designer">
      <Totals pinned totals={figureTotals(editor, figures, totals)} />
      <div class="columns">
        <NextFrame>
          <div>
            <FieldsFold summary={start}>
              <EntryChoice editor={editor} />
              {parts.paste}
            </FieldsFold>
            {editor.notes.map((note) => (
              <Notice key={note}>{note}</Notice>
            ))}
            <div class="panel">
              <div class="fields">
                <DesignField editor={editor} path="name" />
                {parts.children}
              </div>
            </div>
            {parts.folds}
            <DescribeFold editor={editor}>{parts.words}</DescribeFold>
          </div>
          <NextFrame>
            <div>
              <Preview editor={editor} icons={icons} />
              <Sums editor={editor}>{parts.sums}</Sums>
              {parts.panels}
              <SharePanel editor={editor}>
                <p class="small">
                  This page’s address holds the whole design, so you can bookmark or share it.
                </p>
                {parts.keep}
              </SharePanel>
            </div>
          </NextFrame>
        </NextFrame>
      </div>
    </div>
  );
}
