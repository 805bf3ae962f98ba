import type { JSX } from 'preact';
import { entryYaml } from '../../output/entry-yaml.ts';
import type { ToolEntry } from '../../output/tool-entry.ts';
import { EntryFile } from './entry-file.tsx';
import { Fold, type Total } from './results.tsx';

export function verdictTotal({ isLegal }: ToolEntry): Total {
  const value = <span class={isLegal ? 'tone-green' : 'tone-red'}>{isLegal ? 'Legal' : 'Illegal'}</span>;
  return { label: 'Build', id: 'legal', value };
}

export function Contribute({ entry: { kind, name, fields, isLegal } }: { entry: ToolEntry }): JSX.Element {
  return (
    <Fold summary="Contribute">
      {isLegal ? (
        <EntryFile kind={kind} name={name} yaml={entryYaml({ fields })} />
      ) : (
        <p>Its file for the compendium appears here once it keeps to the rules.</p>
      )}
    </Fold>
  );
}
