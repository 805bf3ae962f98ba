/** The ways that a finished design leaves the editor: as a card, as a proposal on GitHub, and as a file. */
import type { ComponentType, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { path, site } from '../../client/site.ts';
import { useRecords } from '../../client/use-records.ts';
import type { TypedFields } from '../../model/fields/notation.ts';
import { newFileUrl, repositoryPath } from '../../model/site/github.ts';
import { fileNameFor, slugFor } from '../../model/text/fold.ts';
import { linksIn } from '../../model/text/prose.ts';
import { Button, DownloadButton, useCopy } from '../kit/button.tsx';
import { Fold } from '../kit/controls.tsx';
import { SystemContext } from '../links.tsx';
import { useAsync } from '../kit/state.ts';
import type { Editor, EditorProps } from './editor.ts';
import { DesignField } from './fields.tsx';

interface FileProps {
  kind: string;
  name: string;
  yaml: string;
}

function useFilePath({ kind, name }: FileProps): string {
  return repositoryPath(site, `${useContext(SystemContext)}/${kind}/${fileNameFor(name)}`);
}

/** Opens GitHub's page for a new file. It is nothing where the site has no repository. */
export function ProposeButton(file: FileProps): JSX.Element | null {
  const { isCopied, copy } = useCopy(file.yaml);
  const github = newFileUrl(site, useFilePath(file), file.yaml);
  const list = `${useContext(SystemContext)}/${file.kind}`;
  const { records = [] } = useRecords(list, Boolean(github));
  if (!github) return null;
  const namesake = records.find(({ id, pack }) => !pack && id === `${list}/${slugFor(file.name)}`);
  const onClick = github.filled ? undefined : copy;
  const tooLong =
    isCopied === false
      ? 'The browser would not copy the file. Copy it from “Its file” below, and paste it on GitHub.'
      : 'It is too long for a link, so this button copies the file: paste it into the empty box on GitHub.';
  return (
    <>
      {namesake && (
        <p class="notice warning">
          The compendium already has <a href={namesake.url}>{namesake.name}</a>. Give yours another name, or
          use “Edit this page” there.
        </p>
      )}
      <div class="actions">
        <a class="button primary" href={github.url} target="_blank" rel="noopener" onClick={onClick}>
          Propose on GitHub
        </a>
      </div>
      <p class="small" role="status">
        {github.filled ? 'GitHub opens with the file filled in.' : tooLong} You need a free account.
        {linksIn(file.yaml.replace(/\s+/g, ' ')).length > 0 && ' The links in its text are checked there.'}
      </p>
    </>
  );
}

export function EntryFile(file: FileProps): JSX.Element {
  const { name, yaml } = file;
  const { isCopied, copy } = useCopy(yaml);
  const refused = 'The browser would not copy it. Select the text above and copy it yourself.';
  return (
    <div class="entry-file">
      <p class="small">In a compendium’s folder, this is {useFilePath(file)}</p>
      <pre class="file-text" id="yaml" tabIndex={0} role="group" aria-label="The entry’s file">
        {yaml}
      </pre>
      <div class="actions">
        <DownloadButton label="Download YAML" name={fileNameFor(name)} text={yaml} />
        <Button onClick={copy}>Copy</Button>
      </div>
      <p class="small" role="status">
        {isCopied !== undefined && (isCopied ? 'Copied.' : refused)}
      </p>
    </div>
  );
}

type LoadedProps<Module> = { load: () => Promise<Module>; children: (module: Module) => JSX.Element };

/** Cards and YAML take much code, which loads only once it is drawn. */
function Loaded<Module>({ load, children }: LoadedProps<Module>): JSX.Element {
  const { value, failure } = useAsync(load, []);
  return value ? children(value) : <p>{failure ?? 'Loading…'}</p>;
}

/** Why there is no button to GitHub. */
function whyNotProposed(editor: Editor, { hidden, summary }: TypedFields): string {
  if (hidden === 'yes')
    return 'It is hidden from players, so it is not offered to GitHub. Add its file to your own folder.';
  if (!site.repository) return 'Send its card or its file to whoever runs this site.';
  // The check would pass an entry with no text, and its page would not say what it is.
  const hasText = summary ?? editor.entry?.view.lead ?? editor.entry?.view.sections[0];
  const lacking = [!editor.typed('name').trim() && 'a name', !hasText && 'some text under “Describe it”'];
  const words = lacking.filter(Boolean).join(' and ');
  return words && `Give it ${words}, and you can propose it on GitHub.`;
}

/** `children` are the tool's own ways to keep a finished design. */
export function SharePanel({ editor, children }: EditorProps): JSX.Element {
  const { designer, file, unpriced = {}, missing } = editor;
  const named = { kind: designer.kind.id, name: String(file?.name) };
  const withFile = (Part: ComponentType<FileProps>): JSX.Element => (
    <Loaded load={() => import('../../output/entry-yaml.ts')}>
      {({ entryYaml }) => <Part {...named} yaml={entryYaml({ fields: file })} />}
    </Loaded>
  );
  const packEntry = editor.typed('pack-entry');
  const why = file && whyNotProposed(editor, file);
  return (
    <section class="panel" id="keep" aria-labelledby="keep-title">
      <h2 id="keep-title">Keep it and share it</h2>
      {file ? (
        <>
          {children}
          <Fold
            summary={packEntry ? 'Save it in its pack, or share it' : 'Share as a card'}
            inUse={packEntry !== ''}
          >
            <Loaded load={() => import('../packs/share-pack.tsx')}>
              {({ ShareDesign }) => (
                <ShareDesign {...named} id={editor.id} fields={unpriced} packEntry={packEntry} />
              )}
            </Loaded>
          </Fold>
          <h3>Add it to the compendium</h3>
          <div class="fields">
            <DesignField editor={editor} path="author" label="Author" hint="Your name, for the credit." />
          </div>
          {why ? <p>{why}</p> : withFile(ProposeButton)}
          <p class="small">
            <a href={path('contribute/')}>How to contribute</a>
          </p>
          <Fold summary="Its file">{withFile(EntryFile)}</Fold>
        </>
      ) : (
        <p>
          {missing.length > 0
            ? `To finish it, fill in: ${[...new Set(missing)].join(', ')}.`
            : 'Once it follows the rules, you can share it or add it to the compendium.'}
        </p>
      )}
    </section>
  );
}
