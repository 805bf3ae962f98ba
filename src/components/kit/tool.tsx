import type { ComponentType, JSX } from 'preact';
import type { Tables, Ruleset } from '../../model/table.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { SystemContext } from '../links.tsx';

export interface ToolProps<Rules = Ruleset, Data = undefined> {
  ruleset: Rules;
  /** Plain JSON from the tool's page. It must not grow with the content. */
  data: Data;
}

/** Makes a tool an island that takes its `system`, to which the links in its workings then lead. */
export function asTool<Rules extends Ruleset, Data>(
  Tool: ComponentType<ToolProps<Rules, Data>>,
): (props: { system: string; tables: Tables; data?: Data }) => JSX.Element {
  return ({ system, tables, data }) => (
    <SystemContext.Provider value={system}>
      <Tool ruleset={rulesetFrom<Rules>(tables)} data={data as Data} />
    </SystemContext.Provider>
  );
}
