import type { JSX } from 'preact';
import { path } from '../../client/site.ts';
import { fragmentOf } from '../../output/pack-link.ts';
import { Button, DownloadButton, useCopy } from '../kit/button.tsx';
import { useAsync } from '../kit/state.ts';

/** A QR code of 137 squares a side. A finer one is too much for a camera held to another phone. */
const LONGEST_QR = 1732;
/** Firefox opens no longer address. */
const LONGEST_LINK = 1_000_000;

/** Black on white in either theme, with the margin that scanners need. */
function QrCode({ text }: { text: string }): JSX.Element {
  const draw = async (): Promise<string> => (await import('uqr')).renderSVG(text, { ecc: 'L', border: 4 });
  const { value: svg, failure } = useAsync(draw, [text]);
  if (!svg) return failure ? <p>{failure}</p> : <div class="qr-code" />;
  return (
    <img class="qr-code" alt="The link as a QR code" src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
}

interface Props {
  /** What is sent: "card". */
  noun: string;
  json: string;
  /** The link within the site, up to where the packed JSON follows. */
  linkStart: string;
  fileName: string;
  /** The label of a button that follows the link. */
  preview?: string;
}

/** The ways to send a card, a pack or a character: a link, a file, and a QR code. */
export function Share({ noun, json, linkStart, fileName, preview }: Props): JSX.Element {
  const { value: link, failure } = useAsync(
    async () => location.origin + path(linkStart) + (await fragmentOf(json)),
    [json],
  );
  const { isCopied, copy } = useCopy(link ?? '');
  if (!link) return <p>{failure ?? 'Loading…'}</p>;

  const fitsLink = link.length <= LONGEST_LINK;
  return (
    <div class="share">
      {fitsLink && (
        <div class="field">
          <input
            type="text"
            readOnly
            aria-label={`Link to the ${noun}`}
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </div>
      )}
      <div class="actions">
        {fitsLink && (
          <Button primary onClick={copy}>
            Copy the link
          </Button>
        )}
        <DownloadButton label="Download the file" name={fileName} text={json} />
        {preview && fitsLink && location.href !== link && (
          <a class="button" href={link}>
            {preview}
          </a>
        )}
      </div>
      <p class="small" role="status">
        {isCopied && 'Copied.'}
        {isCopied === false && 'The browser would not copy it. Select the link and copy it yourself.'}
      </p>
      {link.length <= LONGEST_QR ? (
        <QrCode text={link} />
      ) : (
        <p class="small">
          This is too long for a QR code
          {fitsLink
            ? '. Send the link, or the file if your messages cut the link short.'
            : ' or a link. Send the file.'}
        </p>
      )}
    </div>
  );
}
