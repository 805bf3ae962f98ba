import { render, type ComponentType } from 'preact';
import type { Tables } from '../../core/table.ts';
import { SystemContext } from './working.tsx';

export interface ToolProps<Data = undefined> {
  tables: Tables;
  /** What the page gave `ToolPage`. */
  data: Data;
}

/** Draws a tool into its `ToolPage`. */
export function mountTool<Data>(Tool: ComponentType<ToolProps<Data>>): void {
  const place = document.getElementById('tool');
  const given = document.getElementById('tool-data')?.textContent;
  if (!place || !given) throw new Error('A tool stands only on a ToolPage.');
  const { system, tables, data } = JSON.parse(given) as ToolProps<Data> & { system: string };
  render(
    <SystemContext.Provider value={system}>
      <Tool tables={tables} data={data} />
    </SystemContext.Provider>,
    place,
  );
}
