import { createContext, type InputHTMLAttributes, type RefObject, type TargetedInputEvent } from 'preact';
import { useContext, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** True in a tool that stores nothing, whose figures can safely follow each key. */
export const LiveFields = createContext(false);

export type Reading<Value> = { value: Value } | { error: string };

interface Typing {
  text: string;
  /** The field's text before the first key. */
  before: string;
  /** The value's text as the last key left it. Once that changes, by an undo or in another tab, the typing is stale. */
  over: string;
  isFinished?: boolean;
}

interface WholeValue {
  input: InputHTMLAttributes<HTMLInputElement>;
  error?: string;
  /** The fault is that of a finished text, and not of one that is half typed. */
  isRefused: boolean;
  commit: () => void;
  discard: () => void;
}

/** A tap on a disabled button or in an open list ends with no click. */
const CLICK_WAIT_MS = 250;

/**
 * Calls `finish` when the reader has done typing in a field: on leaving it or the page, or at a tap elsewhere, which
 * on an iPhone takes no focus. Finishing can move the page, so during a tap it waits until the click has its target.
 * Gives the field's `onBlur`.
 */
function useTypingEnd(input: RefObject<HTMLInputElement>, finish: () => void): () => void {
  const isTapping = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const on = (names: string[], listener: (event: Event) => void): void => {
      for (const name of names) addEventListener(name, listener, { capture: true, signal: listening.signal });
    };
    function end(): void {
      clearTimeout(timer);
      isTapping.current = false;
      finish();
    }
    on(['pagehide', 'visibilitychange'], end);
    on(['pointerdown'], ({ target }) => {
      clearTimeout(timer);
      isTapping.current = target !== input.current;
    });
    on(['pointerup', 'change'], () => {
      clearTimeout(timer);
      if (isTapping.current) timer = setTimeout(end, CLICK_WAIT_MS);
    });
    // Drawing a checkbox again during its click would undo the tick, so that waits for the timer.
    on(['click'], ({ target }) => target instanceof HTMLInputElement || end());
    // After a scroll or a key, no click is to come.
    on(['pointercancel', 'keydown'], () => {
      if (document.activeElement !== input.current) return end();
      clearTimeout(timer);
      isTapping.current = false;
    });
    return () => {
      listening.abort();
      end();
    };
  }, []);
  return () => isTapping.current || finish();
}

/** Holds what is typed until it is whole: at Enter, or when typing ends. A refused text stays, with its error. */
export function useWholeValue<Value>(
  value: Value,
  write: (value: Value) => string,
  read: (text: string) => Reading<Value>,
  onChange: (value: Value) => void,
  canBeLive: boolean = true,
): WholeValue {
  const isLive = useContext(LiveFields) && canBeLive;
  const shown = write(value);
  const [state, setState] = useState<Typing>();
  const typing = state?.over === shown ? state : undefined;
  const latest = useRef({ typing, commit });
  latest.current = { typing, commit };

  function keep(next: Typing | undefined): void {
    latest.current.typing = next;
    setState(next);
  }

  function commit(): void {
    const held = latest.current.typing;
    if (!held || held.isFinished) return;
    const reading = read(held.text);
    keep('error' in reading && held.text.trim() ? { ...held, isFinished: true } : undefined);
    if ('value' in reading && write(reading.value) !== shown) onChange(reading.value);
  }

  function type(event: TargetedInputEvent<HTMLInputElement>): void {
    // A lone 0 gives way to the first digit, on whichever side of it the caret stands.
    const isOverZero = (typing?.text ?? shown) === '0' && /^\d$/.test(event.data ?? '');
    const text = isOverZero ? (event.data ?? '') : event.currentTarget.value;
    const before = typing?.before ?? shown;
    // Past a bound, 130 must not leave its 13 behind.
    const live = isLive ? [read(text), read(before)].find((reading) => 'value' in reading) : undefined;
    keep({ text, before, over: live ? write(live.value) : shown });
    if (live && write(live.value) !== shown) onChange(live.value);
  }

  useLayoutEffect(() => {
    if (state && !typing) setState(undefined);
  }, [shown]);

  const input = useRef<HTMLInputElement>(null);
  const onBlur = useTypingEnd(input, () => latest.current.commit());

  const reading = typing?.text.trim() ? read(typing.text) : undefined;
  return {
    input: {
      type: 'text',
      autocomplete: 'off',
      value: typing?.text ?? shown,
      onInput: type,
      ref: input,
      onBlur,
      onFocus: ({ currentTarget }) => currentTarget.select(),
    },
    error: reading && 'error' in reading ? reading.error : undefined,
    isRefused: Boolean(typing?.isFinished),
    commit,
    discard: () => keep(undefined),
  };
}
