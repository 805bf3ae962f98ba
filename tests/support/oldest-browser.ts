import { TOO_NEW } from '../../scripts/too-new.js';

function remove(names: string[]) {
  const world = globalThis as any;
  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const name of names) {
    const [owner, member] = name.split('.') as [string, string?];
    if (!member || owner === 'Window') Reflect.deleteProperty(world, member ?? owner);
    else if (member.endsWith('_static')) Reflect.deleteProperty(world[owner] ?? {}, member.slice(0, -7));
    else
      for (const holder of [world[owner], owner === 'Iterator' ? iterators : world[owner]?.prototype])
        Reflect.deleteProperty(holder ?? {}, member);
  }
}

/** A script that takes from a page the built-ins that an oldest browser lacks. It reaches libraries, which lint does not. */
export const AS_OLDEST = `(${remove})(${JSON.stringify([...TOO_NEW.keys()])})`;
