import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { actOncePerTap } from '../../client/single-tap.ts';
import type { Tables, Ruleset } from '../../model/table.ts';
import { rulesetFrom } from '../../rules/ruleset.ts';
import { SystemContext } from '../links.tsx';
import { LiveFields } from './whole-value.ts';

export interface ToolProps<Rules = Ruleset, Data = undefined> {
  ruleset: Rules;
  /** Plain JSON from the tool's page. It must not grow with the content. */
  data: Data;
}

/**
 * Makes a tool an island that takes its `system`, to which the links in its workings then lead.
 * A `live` tool stores nothing, so its figures follow each key.
 */
export function asTool<Rules extends Ruleset, Data>(
  Tool: ComponentType<ToolProps<Rules, Data>>,
  { live = false }: { live?: boolean } = {},
): (props: { system: string; tables: Tables; data?: Data }) => JSX.Element {
  if (!import.meta.env.SSR) actOncePerTap();
  return ({ system, tables, data }) => (
    <SystemContext.Provider value={system}>
      <LiveFields.Provider value={live}>
        <Tool ruleset={rulesetFrom<Rules>({ tables })} data={data as Data} />
      </LiveFields.Provider>
    </SystemContext.Provider>
  );
}

/** Draws its children a frame later. Pricing a design and drawing all of its tool at once would block a phone. */
export function NextFrame({ children }: { children: ComponentChildren }): ComponentChildren {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return isDue && children;
}
