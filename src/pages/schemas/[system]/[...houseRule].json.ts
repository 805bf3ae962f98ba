import type { APIContext } from 'astro';
import { allSystems } from '../../../components/content.ts';
import { houseRuleSchemas } from '../../../output/house-rule-json-schema.ts';
import type { Shape } from '../../../output/json-schema.ts';
import { systems } from '../../../systems/index.ts';

interface Props {
  schema: Shape;
}

export async function getStaticPaths(): Promise<{ params: Record<string, string>; props: Props }[]> {
  return (await allSystems()).flatMap(({ id, book }) => {
    const system = systems.find((each) => each.id === id);
    return Object.entries(system ? houseRuleSchemas(book, system) : {}).map(([houseRule, schema]) => ({
      params: { system: id, houseRule },
      props: { schema },
    }));
  });
}

export function GET({ props }: APIContext<Props>): Response {
  return Response.json(props.schema);
}
