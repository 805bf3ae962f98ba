import type { Diagnostic } from '../../model/diagnostic.ts';
import { placeBeforeCuts } from './cuts.ts';
import type { PlayersFile } from './players-files.ts';

/** The errors that come only once the secrets are out: what players would see, and rests on one. */
export function exposedBy(
  forPlayers: readonly Diagnostic[],
  forAll: readonly Diagnostic[],
  changes: ReadonlyMap<string, PlayersFile>,
): Diagnostic[] {
  const keyOf = ({ file, code, message }: Diagnostic): string => `${file}\n${code}\n${message}`;
  const known = new Set(forAll.map(keyOf));
  return forPlayers
    .filter((finding) => finding.severity === 'error' && !known.has(keyOf(finding)))
    .map((finding) => {
      const before = changes.get(finding.file)?.before;
      const isLink = finding.code === 'dangling-link' && finding.actual !== undefined;
      return {
        ...finding,
        ...(before && placeBeforeCuts(finding, before.text, before.cuts)),
        code: isLink ? 'hidden-link' : finding.code,
        message: isLink
          ? `Players would see this link, but "${finding.actual}" is hidden from them.`
          : `Without the secrets: ${finding.message}`,
        hint: 'Move this into "secret" or <Secret>, hide this page too, or stop hiding the other.',
        mend: undefined,
      };
    });
}
