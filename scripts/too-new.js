/** The built-ins that one of the oldest browsers lacks, by MDN's data, and an ESLint rule against them. */
import data from '@mdn/browser-compat-data' with { type: 'json' };
import { OLDEST_BROWSERS } from '../src/model/site/oldest-browsers.ts';

/** @param {import('@mdn/browser-compat-data').Identifier | undefined} feature */
function lackedBy(feature) {
  const oldest = { ...OLDEST_BROWSERS, safari_ios: OLDEST_BROWSERS.safari };
  return Object.entries(oldest).flatMap(([browser, version]) => {
    const support = feature?.__compat?.support[/** @type {keyof typeof oldest} */ (browser)];
    const hasIt = [support ?? []]
      .flat()
      .some(
        ({ version_added: added, flags, prefix, alternative_name: otherName }) =>
          added &&
          !flags &&
          !prefix &&
          !otherName &&
          parseFloat(added.replace('≤', '')) <= parseFloat(version),
      );
    return support && !hasIt ? `${browser} ${version}` : [];
  });
}

/**
 * By MDN's name, such as `Map.groupBy` or `Response.json_static`: the browsers that lack it.
 * @type {Map<string, string[]>}
 */
export const TOO_NEW = new Map();
for (const [owner, feature] of Object.entries({ ...data.api, ...data.javascript.builtins })) {
  const members = /** @type {import('@mdn/browser-compat-data').Identifier} */ (feature);
  for (const member of Object.keys(members)) {
    const lacking = lackedBy(member === '__compat' ? members : members[member]);
    const name = member === '__compat' ? owner : `${owner}.${member}`;
    if (lacking.length > 0) TOO_NEW.set(name, lacking);
  }
}
const MEMBERS = new Set([...TOO_NEW.keys()].map((name) => name.replace(/^.*\.|_static$/g, '')));

/** TypeScript's name for a built-in's type, as MDN has it. @param {string} name */
function ownerNamed(name) {
  if (/Iterator(Object)?$|^Generator$/.test(name)) return 'Iterator';
  return name.replace(/^Readonly|^RegExp(Match|Exec)(?=Array)|Constructor$/g, '');
}

/** The names of a type and of all that it extends. @param {import('typescript').Type} type @returns {string[]} */
function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf);
  return [type.symbol?.name ?? '', ...(type.getBaseTypes() ?? []).flatMap(ownersOf)];
}

/** It goes by types, so `query.size` is refused where `set.size` is not. @type {import('eslint').Rule.RuleModule} */
export const noTooNew = {
  meta: { messages: { tooNew: '{{name}} is not in {{browsers}}. See docs/maintaining.md.' } },
  create(context) {
    const services = context.sourceCode.parserServices;
    /** @param {import('estree').Node} node @param {string[]} names */
    function check(node, names) {
      const name = names.find((each) => TOO_NEW.has(each));
      if (name)
        context.report({
          node,
          messageId: 'tooNew',
          data: { name, browsers: TOO_NEW.get(name)?.join(', ') },
        });
    }
    /** @param {import('estree').Node} object @param {import('estree').Node} key */
    function checkMember(object, key) {
      const member = key.type === 'Identifier' ? key.name : key.type === 'Literal' ? String(key.value) : '';
      if (!MEMBERS.has(member)) return;
      const type = services.program
        .getTypeChecker()
        .getApparentType(services.getTypeAtLocation(object).getNonNullableType());
      const isBuiltIn = type
        .getProperty(member)
        ?.declarations?.some((/** @type {import('typescript').Node} */ each) =>
          services.program.isSourceFileDefaultLibrary(each.getSourceFile()),
        );
      if (!isBuiltIn) return;
      const owners = ownersOf(type).map(ownerNamed);
      const names = owners.map((owner) => `${owner}.${member}`);
      if (object.type === 'Identifier')
        names.push(`${object.name}.${member}`, `${object.name}.${member}_static`);
      check(key, owners.includes('Window') ? [...names, member] : names);
    }
    return {
      MemberExpression: ({ object, property, computed }) => {
        if (!computed || property.type === 'Literal') checkMember(object, property);
      },
      ObjectPattern(node) {
        for (const each of node.properties) if (each.type === 'Property') checkMember(node, each.key);
      },
      Literal(node) {
        if ('regex' in node && node.regex.flags.includes('v')) check(node, ['RegExp.unicodeSets']);
      },
      'Program:exit'(node) {
        const scope = context.sourceCode.scopeManager.globalScope ?? context.sourceCode.getScope(node);
        const uses = [...scope.through, ...scope.variables.flatMap(({ references }) => references)];
        for (const { identifier } of uses) {
          const isType = context.sourceCode.getAncestors(identifier).at(-1)?.type.startsWith('TS');
          if (!isType) check(identifier, [identifier.name, `Window.${identifier.name}`]);
        }
      },
    };
  },
};
