import type { ComponentType, JSX } from 'preact';
import type { Tables } from '../../core/table.ts';
import { SystemContext } from './working.tsx';

export interface ToolProps<Data = undefined> {
  tables: Tables;
  /** Plain JSON from the tool's page. It must not grow with the content. */
  data: Data;
}

/** Makes a tool an island that takes its `system`, to which the links in its workings then lead. */
export function asTool<Data>(
  Tool: ComponentType<ToolProps<Data>>,
): (props: { system: string; tables: Tables; data?: Data }) => JSX.Element {
  return ({ system, tables, data }) => (
    <SystemContext.Provider value={system}>
      <Tool tables={tables} data={data as Data} />
    </SystemContext.Provider>
  );
}
