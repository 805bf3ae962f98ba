import type { JSX } from 'preact';
import type { Separator } from '../../model/fields/readers.ts';
import { slugify } from '../../model/text/fold.ts';
import { Button } from './button.tsx';
import { Field } from './controls.tsx';
import { useWholeValue, type Reading } from './whole-value.ts';

const MOST_WORDS = 20;
const LONGEST_WORD = 200;

interface Props {
  label: string;
  words: readonly string[];
  onChange: (words: string[]) => void;
  placeholder?: string;
  /** What separates several words that are typed together. Without it, all that is typed is one. */
  separator?: Separator;
  /** What is wrong with the words that are in the list. */
  error?: string;
}

/** A short list of names or phrases: type one to add it, tap one to remove it. */
export function WordList({ label, words, onChange, placeholder, separator, error }: Props): JSX.Element {
  function read(text: string): Reading<string[]> {
    const added = (separator ? text.split(separator) : [text])
      .map((word) => word.trim().replace(/\s+/g, ' '))
      .filter((word) => slugify(word));
    const slugs = [...words, ...added].map(slugify);
    if (added.length === 0) return { error: 'Type a word first.' };
    if (added.some((word) => word.length > LONGEST_WORD))
      return { error: `It may have ${LONGEST_WORD} characters at most.` };
    if (slugs.some((slug, index) => index >= words.length && slugs.indexOf(slug) < index))
      return { error: 'That is already in the list.' };
    return slugs.length > MOST_WORDS ? { error: `The list holds ${MOST_WORDS} at most.` } : { value: added };
  }
  const typed = useWholeValue<string[]>([], String, read, (added) => onChange([...words, ...added]), false);

  function add(event: Event): void {
    event.preventDefault();
    typed.commit();
  }

  return (
    <form class="wide" onSubmit={add}>
      <Field label={label} error={typed.isRefused ? typed.error : error}>
        {(attributes) => (
          <div class="word-entry">
            <input {...attributes} {...typed.input} placeholder={placeholder} />
            <button class="button" aria-label={`Add: ${label}`}>
              Add
            </button>
          </div>
        )}
      </Field>
      <div class="words">
        {words.map((word, index) => (
          <Button
            key={index}
            aria-label={`Remove ${word}`}
            onClick={() => onChange(words.toSpliced(index, 1))}
          >
            {word} <span aria-hidden="true">×</span>
          </Button>
        ))}
      </div>
    </form>
  );
}
