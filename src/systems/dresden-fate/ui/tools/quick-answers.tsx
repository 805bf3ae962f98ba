import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { rosterFormat } from '../../../../client/storage/roster-format.ts';
import { isSame } from '../../../../client/storage/roster.ts';
import { RosterStore } from '../../../../client/storage/store.ts';
import { useRecords } from '../../../../client/use-records.ts';
import { SelectField, NumberField, Segments, Tick } from '../../../../components/kit/controls.tsx';
import { Notice, Reasons, Panel } from '../../../../components/kit/results.tsx';
import { useQuery, useStore } from '../../../../components/kit/state.ts';
import { StoreFiles } from '../../../../components/kit/store-files.tsx';
import { StoreNotices } from '../../../../components/kit/store-notices.tsx';
import { asTool, type ToolProps } from '../../../../components/kit/tool.tsx';
import { UndoButton } from '../../../../components/kit/undo.tsx';
import { WorkingTable } from '../../../../components/working-table.tsx';
import { sum, type Derivation } from '../../../../model/derivation.ts';
import { signed } from '../../../../model/text/wording.ts';
import { againstStock } from '../../../../rules/stock.ts';
import type { Ruleset } from '../../charts.ts';
import { rollFateDice } from '../../engine/answer.ts';
import { LARGEST, QUESTIONS, type Input, type Values } from '../answers/questions.ts';
import '../answers/answers.css';

/** By question: the values that differ from its initial ones. */
type Answers = Record<string, Values | undefined>;

function valueSchema({ min = 0, max = LARGEST, options, initial }: Input): z.ZodMiniType {
  if (options) return z.enum(options.map(({ id }) => id));
  return typeof initial === 'number' ? z.int().check(z.gte(min), z.lte(max)) : z.boolean();
}

const schemas = QUESTIONS.map(({ id, inputs }) => {
  const shape = Object.entries(inputs).map(([key, input]) => [key, z.optional(valueSchema(input))]);
  return [id, z.optional(z.object(Object.fromEntries(shape)))];
});

/** The answers belong to no character. */
const answersFormat = rosterFormat<never, Answers>('dresden-fate/quick-answers', 2, z.never(), {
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

const store = new RosterStore(answersFormat);
const MARKS = { yes: '✓', no: '✕', gm: '?' };
const TONES = { yes: 'green', no: 'red', gm: 'amber' };

interface ControlProps {
  input: Input;
  value: Values[string] | undefined;
  onChange: (value: Values[string]) => void;
}

function Control({ input, value, onChange }: ControlProps): JSX.Element {
  const [faces, setFaces] = useState<number[]>();
  const { label, hint, options, min, max = LARGEST } = input;
  const shared = { label, hint, onChange };
  if (options) return <Segments {...shared} options={options} value={String(value)} />;
  if (typeof value !== 'number') return <Tick {...shared} wide value={value === true} />;
  if (faces && sum(faces) === value) shared.hint = `Rolled ${faces.map(signed).join(', ')}.`;
  const roll = (): void => {
    const rolled = rollFateDice(Math.random);
    setFaces(rolled);
    onChange(sum(rolled));
  };
  return (
    <>
      <NumberField {...shared} value={value} min={min} max={max} />
      {input.rolled && (
        <button type="button" class="button wide" onClick={roll}>
          Roll the Fate dice
        </button>
      )}
    </>
  );
}

function QuickAnswers({ ruleset }: ToolProps<Ruleset>): JSX.Element {
  const [query, setQuery] = useQuery();
  const asked = query.get('question');
  const known = QUESTIONS.find(({ id }) => id === asked);
  const question = known ?? QUESTIONS[0];
  const { records = [] } = useRecords('dresden-fate/house-rules', question.id === 'missing');
  const lostLinks = records.flatMap(({ id, data }) =>
    ((data as { 'lost-links'?: string[] })['lost-links'] ?? []).map((text) => ({ text, rule: id })),
  );
  const values = { ...question.initial, ...useStore(store).shared[question.id] };
  const { verdict, headline, reasons, workings = [] } = question.answer(values, ruleset, lostLinks);
  const besideTheBook = (own: Derivation, at: number): Derivation =>
    againstStock((rules) => question.answer(values, rules, []).workings?.[at]?.derivation ?? own, ruleset);
  const shown = Object.entries(question.inputs).filter(([, input]) => input.when?.(values, ruleset) ?? true);
  const set = (label: string, key: string, value: Values[string]): void =>
    void store.update(label, ({ shared, ...rest }) => ({
      ...rest,
      shared: { ...shared, [question.id]: { ...shared[question.id], [key]: value } },
    }));
  return (
    <>
      <StoreNotices store={store} />
      {asked && !known && (
        <Notice tone="warning">The link names a question that is not here. Choose one below.</Notice>
      )}
      <div class="fields">
        <SelectField
          wide
          label="Question"
          options={QUESTIONS}
          value={question.id}
          onChange={(id) => setQuery(new URLSearchParams({ question: id }), true)}
        />
      </div>
      <div class="pinned" role="status">
        <p class={`headline tone-${TONES[verdict]}`}>
          <span aria-hidden="true">{MARKS[verdict]}</span> <strong id="answer">{headline}</strong>
        </p>
      </div>
      <div class="columns">
        <div>
          <div class="fields" key={question.id}>
            {shown.map(([key, input]) => (
              <Control
                key={key}
                input={input}
                value={values[key]}
                onChange={(to) => set(input.label, key, to)}
              />
            ))}
          </div>
        </div>
        <Panel id="reasons" title="Why">
          <Reasons reasons={reasons} />
          {workings.map(({ label, derivation }, at) => (
            <WorkingTable key={label} label={label} derivation={besideTheBook(derivation, at)} />
          ))}
        </Panel>
      </div>
      <div class="actions">
        <UndoButton store={store} />
      </div>
      <StoreFiles store={store} />
    </>
  );
}

export default asTool(QuickAnswers);
