/** The hits that drop from the header's search box. Loaded when the box is first used. */
import { render, type HTMLAttributes, type JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { path } from '../../client/site.ts';
import { HitLink } from './hit-link.tsx';
import { outcomeOf, useSearch } from './use-search.ts';

const SUGGESTED = 6;
const NONE = -1;

function options(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>('#suggestions [role=option]')];
}

function Suggestions({ form, input }: { form: HTMLFormElement; input: HTMLInputElement }): JSX.Element {
  const [text, setText] = useState(input.value);
  const [isWanted, setWanted] = useState(document.activeElement === input);
  const [active, setActive] = useState(NONE);
  const prefer = form.dataset.system;
  const { found, isBusy } = useSearch({ text, prefer, limit: SUGGESTED });
  const isOpen = isWanted && found !== undefined;

  useLayoutEffect(() => {
    const chosen = isOpen ? options()[active] : undefined;
    input.oninput = () => {
      setText(input.value);
      setWanted(true);
      setActive(NONE);
    };
    input.onfocus = () => setWanted(true);
    input.onblur = () => setWanted(false);
    input.onkeydown = (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      // One stop more than there are options: the box itself.
      const stops = options().length + 1;
      if (event.isComposing) return;
      if (step) {
        setWanted(true);
        setActive((before) => ((before + 1 + step + stops) % stops) - 1);
      } else if (event.key === 'Enter' && chosen) chosen.click();
      else if (event.key === 'Escape' && isOpen) {
        setWanted(false);
        setActive(NONE);
      } else return;
      event.preventDefault();
    };

    chosen?.scrollIntoView({ block: 'nearest' });
    input.setAttribute('role', 'combobox');
    input.setAttribute('aria-autocomplete', 'list');
    input.setAttribute('aria-controls', 'suggestions');
    input.setAttribute('aria-expanded', String(isOpen));
    if (chosen) input.setAttribute('aria-activedescendant', chosen.id);
    else input.removeAttribute('aria-activedescendant');
  });

  const { hits = [], systems = [] } = found ?? {};
  const own = systems.find(({ id }) => id === prefer);
  const onward: { label: string; query: Record<string, string> }[] = [
    {
      label: hits.length > 0 ? 'All results' : 'Open the search page',
      query: { q: text, ...(prefer && { prefer }) },
    },
    ...(own && hits.length > 0 ? [{ label: `Only in ${own.name}`, query: { q: text, system: own.id } }] : []),
  ];
  const option = (place: number): HTMLAttributes<HTMLAnchorElement> => ({
    role: 'option',
    id: `suggestion-${place}`,
    tabIndex: -1,
    'aria-selected': place === active,
  });

  return (
    // Keeping the focus in the box keeps the list open until a click has landed.
    <div
      class="suggestions"
      hidden={!isOpen}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => input.blur()}
    >
      <p role="status" class={hits.length > 0 && !found?.respelt ? 'visually-hidden' : 'small'}>
        {found && outcomeOf(found)}
      </p>
      <div id="suggestions" role="listbox" aria-label="Suggestions" aria-busy={isBusy}>
        {hits.map((hit, place) => (
          <HitLink key={hit.url} hit={hit} systems={systems} option={option(place)} />
        ))}
        {onward.map(({ label, query }, place) => (
          <a
            class="onward"
            href={path(`search/?${new URLSearchParams(query)}`)}
            {...option(hits.length + place)}
          >
            {label}
          </a>
        ))}
      </div>
    </div>
  );
}

export function suggest(form: HTMLFormElement, input: HTMLInputElement): void {
  render(<Suggestions form={form} input={input} />, form.appendChild(document.createElement('div')));
}
