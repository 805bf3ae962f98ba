/** The end of a draft: its files, and the steps that put them in force. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { site } from '../../client/site.ts';
import { recall, remember } from '../../client/storage/keys.ts';
import { editUrl, forkOf, newFileUrl, repositoryPath, TABLE_FOLDER } from '../../model/site/github.ts';
import { DownloadButton, useCopy } from '../kit/button.tsx';
import { TextField } from '../kit/controls.tsx';

interface DraftFile {
  /** Within the table's folder. */
  path: string;
  text: string;
  isNew: boolean;
}

function File({ text, isNew, repository, ...file }: DraftFile & { repository?: string }): JSX.Element {
  const { isCopied, copy } = useCopy(text);
  const path = repositoryPath({ tableFolder: site.tableFolder ?? TABLE_FOLDER }, file.path);
  const target = { repository, branch: site.branch };
  // GitHub can fill in a new file, but not its editor for one that is there.
  const filledIn = isNew ? newFileUrl(target, path, text) : undefined;
  const { url, filled } = filledIn ?? { url: editUrl(target, path), filled: false };
  const name = path.slice(path.lastIndexOf('/') + 1);
  return (
    <div class="draft-file">
      <code>{path}</code>
      <pre class="file-text" tabIndex={0} role="group" aria-label={path} children={text} />
      <div class="actions">
        {url && (
          <a
            class="button primary"
            href={url}
            target="_blank"
            rel="noopener"
            onClick={filled ? undefined : copy}
          >
            Commit on GitHub
          </a>
        )}
        <DownloadButton label="Download" name={name} text={text} />
      </div>
      {url && !filled && (
        <p class="small" role="status">
          {isCopied === false ? 'Copy the text above yourself.' : 'The button copies this text.'} On GitHub,
          paste it in place of all that the file holds.
        </p>
      )}
    </div>
  );
}

export function DraftFiles({ files, isSound }: { files: DraftFile[]; isSound: boolean }): JSX.Element {
  const [typed, setTyped] = useState(recall('localStorage', 'fork') ?? '');
  // A site without a table's folder is the project's own, and nobody's house rules belong in its repository.
  const known = site.tableFolder && site.repository;
  const repository = known || forkOf(site, typed);
  return (
    <section class="panel" aria-label="Put it in force">
      <h3>Put it in force</h3>
      <p class="small">
        The draft is kept in this browser. Pages and tools follow it only once its files are in your table’s
        site.
        {site.tableFolder ? (
          ' Commit each one, and'
        ) : (
          <>
            {' '}
            <a href="#own-site">Make your own site</a> first. After each commit,
          </>
        )}{' '}
        the site is built again in a few minutes.
      </p>
      {!known && (
        <TextField
          label="Your fork on GitHub"
          placeholder="your-name/repository"
          value={typed}
          hint={repository ?? 'Paste its address, and each file gets a button that commits it there.'}
          onChange={(text) => (setTyped(text), remember('localStorage', 'fork', text))}
        />
      )}
      {isSound ? (
        files.map((file) => <File key={file.path} {...file} repository={repository} />)
      ) : (
        <p>The files appear here once the mistake shown at the top is fixed.</p>
      )}
    </section>
  );
}
