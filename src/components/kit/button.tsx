import type { ButtonHTMLAttributes, JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { download } from '../../client/download.ts';

type ButtonProps = Omit<ButtonHTMLAttributes, 'type' | 'class'> & { primary?: boolean };

export function Button({ primary, ...attributes }: ButtonProps): JSX.Element {
  return <button type="button" class={primary ? 'button primary' : 'button'} {...attributes} />;
}

/** Hands the reader a file of JSON or YAML, as its `name` says. */
export function DownloadButton({
  label,
  name,
  text,
}: Record<'label' | 'name' | 'text', string>): JSX.Element {
  const type = `application/${name.split('.').pop()}`;
  return <Button onClick={() => download({ name, type, text })} children={label} />;
}

interface FileButtonProps {
  children: string;
  onFile: (file: File) => Promise<void>;
}

/** Asks for a JSON file. The same file can be chosen again. */
export function FileButton({ children, onFile }: FileButtonProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button onClick={() => input.current?.click()}>{children}</Button>
      <input
        ref={input}
        type="file"
        accept=".json,application/json"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void onFile(file).finally(() => (currentTarget.value = ''));
        }}
      />
    </>
  );
}

/** Says whether the browser took it. A site served over plain HTTP has no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** `isCopied` is left out until this very text has been tried. */
export function useCopy(text: string): { isCopied?: boolean; copy: () => Promise<void> } {
  const [last, setLast] = useState<{ text: string; isCopied: boolean }>();
  const copy = async (): Promise<void> => setLast({ text, isCopied: await copyText(text) });
  return { isCopied: last?.text === text ? last.isCopied : undefined, copy };
}
