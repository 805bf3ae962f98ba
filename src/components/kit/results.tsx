import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import type { FormDiagnostic } from '../../compiler/design.ts';
import { hasErrors } from '../../model/diagnostic.ts';
import { RuleLink, RulingLink } from '../links.tsx';

export interface Total {
  label: string;
  value: ComponentChildren;
  id?: string;
  /** Words, which are set smaller than a figure. */
  isMinor?: boolean;
}

interface TotalsProps {
  totals: Total[];
  /** Keeps them in sight while the form scrolls. */
  pinned?: boolean;
}

/** The headline figures, read out when they change. */
export function Totals({ totals, pinned }: TotalsProps): JSX.Element {
  return (
    <div class={pinned ? 'pinned' : undefined} aria-live="polite">
      <dl class="totals">
        {totals.map(({ label, value, id, isMinor }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd id={id} class={isMinor ? 'minor' : undefined}>
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

type PanelProps = Omit<HTMLAttributes<HTMLElement>, 'title' | 'class'> & { title: ComponentChildren };

/** One box of a tool, under its heading. */
export function Panel({ title, children, ...attributes }: PanelProps): JSX.Element {
  return (
    <section class="panel" {...attributes}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export interface NoticeProps {
  tone?: 'error' | 'warning' | 'success';
  children: ComponentChildren;
}

export function Notice({ tone, children }: NoticeProps): JSX.Element {
  return (
    <div class={`notice ${tone ?? ''}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  );
}

interface RowProps {
  id?: string;
  title: ComponentChildren;
  /** Each is a small line under the title. */
  notes?: ComponentChildren[];
  /** Its buttons. */
  children: ComponentChildren;
}

/** One thing in a list, with its buttons at the end. */
export function Row({ id, title, notes = [], children }: RowProps): JSX.Element {
  return (
    <div class="held" data-id={id}>
      <div>
        {title}
        {notes.map((note) => note && <small>{note}</small>)}
      </div>
      <div class="held-actions">{children}</div>
    </div>
  );
}

export interface Reason {
  text: string;
  /** A link by id. */
  rule?: string;
  ruling?: string;
}

interface ReasonsProps {
  reasons: readonly Reason[];
}

/** Sentences, each followed by links to the rule and the ruling that it rests on. */
export function Reasons({ reasons }: ReasonsProps): JSX.Element {
  return (
    <ul class="reasons">
      {reasons.map(({ text, rule, ruling }, index) => (
        <li key={index}>
          {text}{' '}
          {rule && (
            <small>
              <RuleLink to={rule}>the rule</RuleLink>
            </small>
          )}{' '}
          <RulingLink id={ruling} />
        </li>
      ))}
    </ul>
  );
}

export function ReasonNotice({ tone, reasons }: Pick<NoticeProps, 'tone'> & ReasonsProps): JSX.Element {
  return (
    <Notice tone={tone}>
      <Reasons reasons={reasons} />
    </Notice>
  );
}

type DiagnosticsProps = { diagnostics: readonly Omit<FormDiagnostic, 'path'>[] };

/** A diagnostic's hint says how to edit a file, so a form leaves it out. */
export function DiagnosticList({ diagnostics }: DiagnosticsProps): JSX.Element | null {
  if (diagnostics.length === 0) return null;
  const reasons = diagnostics.map((diagnostic) => ({ ...diagnostic, text: diagnostic.message }));
  return <ReasonNotice tone={hasErrors(diagnostics) ? 'error' : 'warning'} reasons={reasons} />;
}
