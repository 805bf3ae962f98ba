import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useRecords } from '../../../../client/use-records.ts';
import { SelectField, TextField } from '../../../../components/kit/controls.tsx';
import { Notice } from '../../../../components/kit/results.tsx';
import { targetOf } from '../../../../model/links.ts';
import type { Ruleset } from '../../charts.ts';
import { readPasted, type Pasted } from '../../forms/pasted.ts';
import { Fold } from './fold.tsx';

interface Props {
  kind: string;
  noun: string;
  ruleset: Ruleset;
  open: (query: URLSearchParams) => void;
}

/** Opens any entry of the compendium, as its own "Make a variant" would. */
function EntryChoice({ kind, open }: Props): JSX.Element {
  const { records = [], failed } = useRecords(`dresden-d6/${kind}`);

  function choose(id: string): void {
    const link = records.find((record) => record.id === id)?.view.actions?.[0]?.link;
    if (link) open(new URLSearchParams(targetOf(link, 'dresden-d6').query));
  }

  return (
    <SelectField
      wide
      label="An entry of the compendium"
      fault={failed && 'The entries could not be loaded.'}
      options={[{ id: '', label: 'Choose one…' }, ...records.map(({ id, name }) => ({ id, label: name }))]}
      value=""
      onChange={choose}
    />
  );
}

export function StartFrom(props: Props): JSX.Element {
  const { kind, noun, ruleset, open } = props;
  const [text, setText] = useState('');
  const [pasted, setPasted] = useState<Pasted>();

  function read(): void {
    const result = readPasted(text, kind, ruleset);
    setPasted(result);
    if (result.query) open(result.query);
  }

  return (
    <Fold title={`Start from a known ${noun}, or paste one`}>
      <EntryChoice {...props} />
      <TextField
        wide
        label="A stat block"
        hint="In the book’s form, with one “Label: value” to a line"
        rows={4}
        value={text}
        onChange={setText}
      />
      <div class="wide" id="pasted">
        <button type="button" class="button" onClick={read}>
          Open it
        </button>
        {pasted && (
          <Notice tone={pasted.query ? 'success' : 'error'}>
            {pasted.query && <p>It is open below.</p>}
            {pasted.remarks.map((remark) => (
              <p key={remark}>{remark}</p>
            ))}
          </Notice>
        )}
      </div>
    </Fold>
  );
}
