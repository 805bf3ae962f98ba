/** Spares a process that checks the same files again, as `dev` does on each save, the work on those that are unchanged. */
import type { Check } from '../model/figure.ts';
import type { Context } from '../model/system.ts';

let memory: Map<string, { inputs: unknown[]; result: unknown }> | undefined;

/** From here on, the results of checks share their parts, so the caller must not change them. */
export function rememberReadings(): void {
  memory ??= new Map();
}

/**
 * The last result under this name, if it came from the very same inputs and `stillHolds`, or else what `work` gives.
 * `work` must depend on nothing else, so that no result can go stale.
 */
export function remembered<T>(
  name: string,
  inputs: unknown[],
  work: () => T,
  stillHolds: (last: T) => boolean = () => true,
): T {
  const last = memory?.get(name) as { inputs: unknown[]; result: T } | undefined;
  if (last?.inputs.every((input, at) => input === inputs[at]) && stillHolds(last.result)) return last.result;
  const result = work();
  memory?.set(name, { inputs, result });
  return result;
}

/** The same for an engine or a view, whose inputs include all that it reads of other entries. */
export function rememberedIn<T>(
  { ruleset, find, inPlay }: Context,
  name: string,
  inputs: unknown[],
  work: (context: Context) => T,
): T {
  const reads: { link: string; part: 'data' | 'checks'; value: unknown }[] = [];
  const watched: Context['find'] = (link) => {
    const found = find(link);
    reads.push({ link, part: 'data', value: found?.data });
    if (!found) return undefined;
    return {
      name: found.name,
      data: found.data,
      get checks(): Check[] {
        const { checks } = found;
        reads.push({ link, part: 'checks', value: checks });
        return checks;
      },
    };
  };
  return remembered(
    name,
    [...inputs, ruleset, inPlay],
    () => ({ result: work({ ruleset, find: watched, inPlay }), reads }),
    (last) => last.reads.every(({ link, part, value }) => find(link)?.[part] === value),
  ).result;
}
