import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { slugify } from '../../model/text/fold.ts';

export const MOST_WORDS = 20;
export const LONGEST_WORD = 200;

interface Props {
  label: string;
  words: readonly string[];
  onChange: (words: string[]) => void;
  placeholder?: string;
}

/** A short list of names or phrases: type one to add it, tap one to remove it. */
export function WordList({ label, words, onChange, placeholder }: Props): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [fault, setFault] = useState<string>();

  function faultOf(word: string): string | undefined {
    if (!slugify(word)) return 'Type a word first.';
    if (words.some((each) => slugify(each) === slugify(word))) return 'That is already in the list.';
    return words.length >= MOST_WORDS ? `The list holds ${MOST_WORDS} at most.` : undefined;
  }

  function add(event: Event): void {
    event.preventDefault();
    const word = typed.trim().replace(/\s+/g, ' ');
    const found = faultOf(word);
    setFault(found);
    if (found) return;
    setTyped('');
    onChange([...words, word]);
  }

  return (
    <form class="field wide word-list" onSubmit={add}>
      <label for={id}>{label}</label>
      <div class="word-entry">
        <input
          id={id}
          type="text"
          autocomplete="off"
          maxLength={LONGEST_WORD}
          placeholder={placeholder}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <button class="button" aria-label={`Add: ${label}`}>
          Add
        </button>
      </div>
      {fault && (
        <small class="fault" role="alert">
          {fault}
        </small>
      )}
      <div class="words">
        {words.map((word, index) => (
          <button
            key={index}
            type="button"
            class="button"
            aria-label={`Remove ${word}`}
            onClick={() => onChange(words.toSpliced(index, 1))}
          >
            {word} <span aria-hidden="true">×</span>
          </button>
        ))}
      </div>
    </form>
  );
}
