/** The designer of a declared kind. Its form is the kind's fields, in their order. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { KindDeclaration } from '../../model/declaration.ts';
import type { Ruleset } from '../../model/table.ts';
import { kindFrom } from '../../rules/declared/kind.ts';
import { asTool, type ToolProps } from '../kit/tool.tsx';
import { DesignPage, verdictTotal } from './design-page.tsx';
import { useAddressEditor } from './editor.ts';
import { DesignFields } from './fields.tsx';
import { headlinesOf, labelOf } from '../../rules/declared/figures.ts';

interface Declared {
  system: string;
  declaration: KindDeclaration;
}

function DeclaredDesigner({ ruleset, data }: ToolProps<Ruleset, Declared>): JSX.Element {
  const { system, declaration } = data;
  const designer = useMemo(
    () => ({
      system,
      kind: kindFrom(declaration, ruleset.tables),
      figures: Object.keys(declaration.figures ?? {}),
    }),
    [],
  );
  const editor = useAddressEditor(designer, ruleset);
  const figures = Object.fromEntries(headlinesOf(declaration).map((id) => [id, labelOf(declaration, id)]));
  const totals = declaration.limits?.length ? [verdictTotal(editor)] : [];
  return (
    <DesignPage {...{ editor, figures, totals }}>
      <DesignFields editor={editor} paths={Object.keys(declaration.fields)} />
    </DesignPage>
  );
}

export default asTool(DeclaredDesigner, { live: true });
