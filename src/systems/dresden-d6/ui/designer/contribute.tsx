import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EntryFile } from '../../../../components/kit/entry-file.tsx';
import type { TypedFields } from '../../../../model/fields/notation.ts';
import { linksIn } from '../../../../model/text/prose.ts';
import type { entryYaml } from '../../../../output/entry-yaml.ts';

interface Props {
  kind: string;
  name: string;
  fields: TypedFields;
}

/** A design's file. The YAML library is large and few players want the file, so it loads when this is first shown. */
export function Contribute({ kind, name, fields }: Props): JSX.Element {
  const [writer, setWriter] = useState<{ entryYaml: typeof entryYaml } | 'failed'>();
  useEffect(
    () => void import('../../../../output/entry-yaml.ts').then(setWriter, () => setWriter('failed')),
    [],
  );
  if (typeof writer !== 'object') {
    return (
      <p class="small wide" role="status">
        {writer ? 'The file could not be made. Reload the page when you are online.' : 'Loading…'}
      </p>
    );
  }
  const yaml = writer.entryYaml({ fields });
  return (
    <div class="wide">
      <p class="small">To add it to a compendium, put this file in its content folder.</p>
      <EntryFile kind={kind} name={name} yaml={yaml} />
      {linksIn(yaml.replace(/\s+/g, ' ')).length > 0 && (
        <p class="small">Its text holds links. The checks will refuse any that leads nowhere.</p>
      )}
    </div>
  );
}
