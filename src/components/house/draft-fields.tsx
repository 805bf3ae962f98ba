/** The three ways to draft a house rule: choose a ruling's option, change a chart's numbers, or write it in words. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { z } from 'zod';
import type { DraftBase } from '../../compiler/house-rules/draft.ts';
import type { Ruling } from '../../model/compendium.ts';
import type { HouseRuleFields } from '../../model/house-rule.ts';
import type { System } from '../../model/system.ts';
import { cellText, type Row, type Table, type Tables } from '../../model/table.ts';
import { compareNames, slugify } from '../../model/text/fold.ts';
import { plainText } from '../../model/text/prose.ts';
import { capitalised } from '../../model/text/wording.ts';
import { changeChart, rowNamed } from '../../rules/change-chart.ts';
import { cellSchemas } from '../../rules/chart-schema.ts';
import { Button } from '../kit/button.tsx';
import { Fold, NumberField, Segments, SelectField, TextField } from '../kit/controls.tsx';
import { useSetting } from '../kit/state.ts';
import { Prose } from '../prose.tsx';

/** Each file's fields, by its link: `tables/components`. */
export type Files = Record<string, HouseRuleFields>;

interface Props {
  system: System;
  base: DraftBase;
  /** Those in force, with the draft's in their places. */
  files: Files;
  /** The charts as they would be without one file. */
  tablesWithout: (link: string) => Tables;
  change: (label: string, link: string, revise: (fields: HouseRuleFields) => HouseRuleFields) => void;
}

/** A rule in words that still lacks its name or its words. */
export function isUnfinished({ title, ruling }: HouseRuleFields): boolean {
  return title !== undefined && ruling !== undefined && !(title.trim() && ruling.trim());
}

function Words({ link, field, label, rows, files, change }: Props & WordsProps): JSX.Element {
  const onChange = (text: string): void => change(label, link, (fields) => ({ ...fields, [field]: text }));
  return <TextField wide label={label} rows={rows} value={files[link]?.[field] ?? ''} onChange={onChange} />;
}

interface WordsProps {
  link: string;
  field: 'title' | 'ruling' | 'why';
  label: string;
  rows?: number;
}

const WHY = { field: 'why', label: 'Why, for the players (optional)', rows: 2 } as const;

function RulingChoice({ ruling, ...props }: Props & { ruling: Ruling }): JSX.Element {
  const link = `rulings/${ruling.id.toLowerCase()}`;
  const { choose, ruling: ownWords } = props.files[link] ?? {};
  const chosen = ownWords ? undefined : slugify(choose ?? '');
  const pick = (id: string): void =>
    props.change(ruling.title, link, ({ why }) => (id ? { choose: id, why } : {}));
  return (
    <Fold summary={[ruling.title, ' ', chosen !== '' && <span class="house-mark">changed</span>]}>
      <div role="radiogroup" aria-label={ruling.title}>
        {[{ id: '', ruling: ruling.ruling }, ...(ruling.options ?? [])].map(({ id, ruling: words }) => (
          <label key={id} class="tick">
            <input type="radio" name={link} checked={id === chosen} onChange={() => pick(id)} />
            <span>
              {plainText(words)} {!id && <small>(the default)</small>}
            </span>
          </label>
        ))}
      </div>
      {ownWords && <Prose text={`**Your own ruling:** ${ownWords}`} />}
      {chosen && <Words {...props} link={link} {...WHY} />}
    </Fold>
  );
}

function ChartNumbers({ id, ...props }: Props & { id: string }): JSX.Element | null {
  const { system, files, change } = props;
  // A system that the table has declared keeps its own charts in `tables/`, so a change to one is a ruling.
  const isRuling = system.declaration?.isOwn;
  const link = `${isRuling ? 'rulings' : 'tables'}/${id}`;
  const before = useMemo(() => props.tablesWithout(link)[id], [JSON.stringify({ ...files, [link]: null })]);
  if (!before) return null;
  const rowsIn = ({ rows, tables }: HouseRuleFields = {}): NonNullable<HouseRuleFields['rows']> =>
    rows ?? tables?.[id] ?? [];
  const schema = system.charts?.[id];
  const { table } = changeChart(before, rowsIn(files[link]), schema);
  const idOf = (typed: string): string => rowNamed(table, typed)?.id ?? typed;

  function write(row: Row, key: string, value: number | undefined, label: string): void {
    change(label, link, ({ tables: _, ...fields }) => {
      const present = rowsIn(files[link]);
      const old = present.find((each) => idOf(each.id) === row.id);
      const { [key]: __, ...others } = old ?? { id: row.id };
      const next = { id: row.id, ...others, ...(value !== undefined && { [key]: String(value) }) };
      const placed = old ? present.with(present.indexOf(old), next) : [...present, next];
      const rows = placed.filter((each) => Object.keys(each).length > 1);
      if (rows.length === 0) return {};
      if (!isRuling) return { ...fields, rows };
      return {
        title: table.title,
        ruling: 'Our table changes this chart’s numbers.',
        ...fields,
        tables: { [id]: rows },
      };
    });
  }

  function cell(row: Row, key: string): JSX.Element {
    const given = cellSchemas(schema, row.id)?.[key];
    const number: unknown = given instanceof z.ZodOptional ? given.unwrap() : given;
    const { format = null, minValue = null, maxValue = null } = number instanceof z.ZodNumber ? number : {};
    const stock = before?.rows.find((each) => each.id === row.id)?.[key];
    const [name = row.id, ...printed] = table.columns.map((column) => plainText(cellText(row, column)));
    const heading = table.columns.find((column) => column.key === key)?.heading ?? key.replaceAll('-', ' ');
    const isFirst = numbersIn(row)[0] === key;
    const label = capitalised(numbersIn(row).length > 1 ? `${name}: ${heading}` : name);
    const about = [
      isFirst && printed.filter((text) => /\p{L}/u.test(text)).join(' · '),
      label !== capitalised(name) && given?.description,
    ];
    return (
      <NumberField
        key={`${row.id}/${key}`}
        label={label}
        value={Number(row[key])}
        min={Math.max(minValue ?? -LARGEST, -LARGEST)}
        max={Math.min(maxValue ?? LARGEST, LARGEST)}
        hasFractions={format === null}
        hint={[
          stock !== undefined && stock !== row[key] && <mark>Was {stock}</mark>,
          ' ',
          about.filter(Boolean).join('. '),
        ]}
        onChange={(value) => write(row, key, value === stock ? undefined : value, label)}
      />
    );
  }

  return (
    <>
      <div class="draft-cells side-labels">
        {table.rows.flatMap((row) => numbersIn(row).map((key) => cell(row, key)))}
      </div>
      {rowsIn(files[link]).length > 0 && <Words {...props} link={link} {...WHY} />}
    </>
  );
}

const LARGEST = 99_999_999;

const numbersIn = (row: Row): string[] => Object.keys(row).filter((key) => typeof row[key] === 'number');

function Charts(props: Props): JSX.Element {
  const { system, base, files } = props;
  const isChanged = ({ id }: Table): boolean =>
    Boolean(files[`tables/${id}`]?.rows ?? files[`rulings/${id}`]?.tables);
  const options = Object.values(base.tables)
    .filter(({ rows }) => rows.some((row) => numbersIn(row).length > 0))
    .map((table) => ({ id: table.id, label: table.title + (isChanged(table) ? ' (changed)' : '') }))
    .sort((one, other) => compareNames(one.label, other.label));
  const [id, setId] = useSetting(`${system.id}/draft-chart`, '');
  return (
    <>
      <SelectField
        label="Chart"
        value={id}
        options={[{ id: '', label: 'Choose…' }, ...options]}
        onChange={setId}
      />
      <ChartNumbers key={id} id={id} {...props} />
    </>
  );
}

function RulesInWords(props: Props): JSX.Element {
  const { base, files, change } = props;
  const own = Object.entries(files).filter(
    ([, { title, ruling }]) => title !== undefined && ruling !== undefined,
  );
  function add(): void {
    let number = 1;
    while (base.rulingIds.includes(`T${number}`) || `rulings/t${number}` in files) number++;
    change('New rule', `rulings/t${number}`, () => ({ title: '', ruling: '' }));
  }
  return (
    <>
      {own.map(([link, fields]) => (
        <div key={link} class="draft-row">
          <Words {...props} link={link} field="title" label="The rule’s name" />
          <Words {...props} link={link} field="ruling" label="The rule" rows={3} />
          <Words {...props} link={link} {...WHY} />
          <div class="actions">
            <Button onClick={() => change('Remove the rule', link, () => ({}))}>Remove this rule</Button>
            {isUnfinished(fields) && <small>It counts once it has a name and its words.</small>}
          </div>
        </div>
      ))}
      <div class="actions">
        <Button onClick={add}>Write a new rule</Button>
      </div>
    </>
  );
}

export function DraftFields(props: Props): JSX.Element {
  const rulings = props.base.rulings.filter(({ options }) => options);
  const views = [
    { id: 'charts', label: 'Numbers' },
    ...(rulings.length > 0 ? [{ id: 'rulings', label: 'Rulings' }] : []),
    { id: 'words', label: 'In words' },
  ];
  const [view, setView] = useSetting(`${props.system.id}/draft-view`, 'charts');
  return (
    <section class="panel" aria-label="Your changes">
      <Segments label="What to change" value={view} options={views} onChange={setView} />
      {view === 'charts' && <Charts {...props} />}
      {view === 'rulings' &&
        rulings.map((ruling) => <RulingChoice key={ruling.id} ruling={ruling} {...props} />)}
      {view === 'words' && <RulesInWords {...props} />}
    </section>
  );
}
