/** The design editor's page, with what this system adds: pasting a stat block, and the journal. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { newId } from '../../../../client/storage/roster.ts';
import { DesignPage, type DesignPageProps } from '../../../../components/editor/design-page.tsx';
import { useAddressEditor, type AddressEditor } from '../../../../components/editor/editor.ts';
import { FieldsFold } from '../../../../components/editor/fields.tsx';
import { Button } from '../../../../components/kit/button.tsx';
import { TextField } from '../../../../components/kit/controls.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { useStore } from '../../../../components/kit/state.ts';
import { asTool, NextFrame, type ToolProps } from '../../../../components/kit/tool.tsx';
import { RuleLink } from '../../../../components/links.tsx';
import { fieldAt, valuesOf } from '../../../../model/design-link.ts';
import type { EntryFields } from '../../../../model/fields/entry-fields.ts';
import { linkWith } from '../../../../model/links.ts';
import type { Ruleset } from '../../charts.ts';
import { elementIcons } from '../../icons.ts';
import type { Pasted } from '../../import/pasted.ts';
import { designerId, designerOf, hiddenFields } from '../../kinds/design.ts';
import type { D6Kind } from '../../kinds/kind.ts';
import type { PlayStats } from '../../play/journal.ts';
import { playIn } from '../../play/wizard.ts';
import { journalStore, savedCopy, saveDesign, type Report } from '../journal/store.ts';
import { Control } from './controls.tsx';
import type { Design } from './effect-fields.tsx';
import './designer.css';

/** The form offers a cheaper duration beside the field itself, and every new spell begins without words. */
const UNSHOWN = ['cheaper-duration', 'bare-spell'];

interface Props {
  editor: AddressEditor<Design, Ruleset>;
}

function PasteField({ editor: { designer, ruleset, startFrom } }: Props): JSX.Element {
  const [text, setText] = useState('');
  const [pasted, setPasted] = useState<Pasted>();

  async function read(): Promise<void> {
    const result: Pasted = await import('../../import/pasted.ts').then(
      ({ readPasted }) => readPasted(text, designer.kind.id, ruleset),
      () => ({ remarks: ['It could not be read. Reload the page when you are online.'] }),
    );
    setPasted(result);
    if (result.query) startFrom(result.query);
  }

  return (
    <>
      <TextField
        wide
        label="A stat block"
        hint="In the book’s form, with one “Label: value” to a line"
        rows={4}
        value={text}
        onChange={setText}
      />
      <div class="wide" id="pasted">
        <Button onClick={() => void read()}>Open it</Button>
        {pasted && (
          <Notice tone={pasted.query ? 'success' : 'error'}>
            {pasted.query && <p>It is open below.</p>}
            {pasted.remarks.map((remark) => (
              <p key={remark}>{remark}</p>
            ))}
          </Notice>
        )}
      </div>
    </>
  );
}

function JournalButton({ editor }: Props): JSX.Element {
  useStore(journalStore);
  const [saved, setSaved] = useState<Report & { link: string }>();
  // The address also says who is casting or drinking, which is no part of the design.
  const query = new URLSearchParams(
    [...editor.query].filter(([key]) => fieldAt(editor.schema, key.split('.')[0] ?? key)),
  );
  const link = linkWith(`tools/${designerId(editor.designer.kind)}`, query);
  const play = playIn(editor.entry?.view.dataset) as PlayStats;
  const copy = savedCopy({ id: editor.typed('id'), play });

  function save(id: string): void {
    setSaved({ ...saveDesign({ id, name: editor.design.name, link, play }, editor.ruleset), link });
    editor.write('id', id);
  }

  return (
    <>
      <div class="actions">
        <Button primary onClick={() => save(copy ? editor.typed('id') : newId())}>
          {copy ? `Update “${copy.name}” in the journal` : 'Save to the journal'}
        </Button>
        {copy && copy.design !== link && <Button onClick={() => save(newId())}>Save as a new design</Button>}
      </div>
      {saved?.link === link && (
        <Notice tone={saved.tone}>
          {saved.text} <RuleLink to="tools/journal">Open the journal</RuleLink>
        </Notice>
      )}
    </>
  );
}

/** The name of a field, or a control that the tool draws itself. */
type Part = string | JSX.Element | false | undefined;

/** A fold opens when one of its fields has a value, or it is `inUse`. */
interface Folded {
  summary: string;
  fields: string[];
  inUse?: boolean;
}

interface Form extends Partial<Pick<DesignPageProps, 'figures' | 'totals' | 'sums' | 'panels'>> {
  fields: Part[];
  folds?: Folded[];
  /** The kind's own fields under "Describe it". */
  words?: Part[];
}

function DesignerPage({ editor, fields, folds = [], words = [], ...page }: Props & Form): JSX.Element {
  const hidden = hiddenFields((field) => editor.design[field as keyof Design]);
  const isShown = (path: string): boolean => !hidden.includes(path) && Boolean(fieldAt(editor.schema, path));
  const isGiven = (path: string): boolean => valuesOf(editor.valueAt(path) || undefined).length > 0;
  const draw = (parts: Part[]): Part[] =>
    parts.map((part) =>
      typeof part === 'string' ? isShown(part) && <Control key={part} editor={editor} path={part} /> : part,
    );

  const diagnostics = editor.diagnostics.filter(({ code }) => !UNSHOWN.includes(code));
  const listed = Number(editor.typed('listed'));
  const note = `The original is played at ${listed}, which the charts do not give. Your variant is priced by the charts.`;
  return (
    <DesignPage
      figures={{ difficulty: 'Difficulty' }}
      {...page}
      editor={{ ...editor, diagnostics, notes: listed > 0 ? [...editor.notes, note] : editor.notes }}
      icons={elementIcons}
      paste={<PasteField editor={editor} />}
      keep={<JournalButton editor={editor} />}
      folds={[...folds, { summary: 'GM’s modifier', fields: ['gm-modifier'] }]
        .filter(({ fields }) => fields.some(isShown))
        .map(({ summary, fields, inUse }) => (
          <FieldsFold key={summary} summary={summary} inUse={inUse || fields.some(isGiven)}>
            {draw(fields)}
          </FieldsFold>
        ))}
      words={draw(['description', 'effect', ...words, 'note', 'purposes'])}
    >
      {draw(fields)}
    </DesignPage>
  );
}

/** Makes a designer's island from its kind, and from what its form shows of a design. */
export function asDesigner<Data extends EntryFields & Design>(
  kind: D6Kind<Data>,
  formOf: (editor: AddressEditor<Data, Ruleset>) => Form,
): ReturnType<typeof asTool<Ruleset, undefined>> {
  const designer = designerOf(kind);
  function Designer({ ruleset }: ToolProps<Ruleset>): JSX.Element {
    const editor = useAddressEditor(designer, ruleset);
    return <DesignerPage editor={editor} {...formOf(editor)} />;
  }
  function WithSchema(props: ToolProps<Ruleset>): JSX.Element {
    // The schema is slow to make and is then kept, so it gets a frame to itself.
    designer.kind.schema(props.ruleset);
    return <NextFrame children={<Designer {...props} />} />;
  }
  return asTool(WithSchema, { live: true });
}
