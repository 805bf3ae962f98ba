import * as z from 'zod/mini';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { isSame } from '../../../../client/storage/roster.ts';
import { LARGEST, QUESTIONS, type Input, type Values } from './questions.ts';

/** By question: the values that differ from its initial ones. */
export type Answers = Record<string, Values | undefined>;

function valueSchema({ min = 0, max = LARGEST, options, initial }: Input): z.ZodMiniType {
  if (options) return z.enum(options.map(({ id }) => id));
  return typeof initial === 'number' ? z.int().check(z.gte(min), z.lte(max)) : z.boolean();
}

const schemas = QUESTIONS.map(({ id, inputs }) => {
  const shape = Object.entries(inputs).map(([key, input]) => [key, z.optional(valueSchema(input))]);
  return [id, z.optional(z.object(Object.fromEntries(shape)))];
});

/** The answers belong to no character. */
export const answersFormat = rosterFormat<never, Answers>('dresden-fate/quick-answers', 2, z.never(), {
  shared: {
    schema: z.object(Object.fromEntries(schemas)) as z.ZodMiniType<Answers>,
    empty: {},
    merge(present, imported) {
      const differing = QUESTIONS.filter(({ id }) => imported[id] && !isSame(imported[id], present[id]));
      return {
        shared: { ...present, ...imported },
        notes: differing.map(({ id, label }) => `${label} Figures ${present[id] ? 'replaced' : 'added'}.`),
      };
    },
  },
  migrations: { 1: (shared: unknown) => ({ members: [], shared }) },
});
