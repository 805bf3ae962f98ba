/** A pack as the fragment of a link: its JSON, deflated, in base64url. A card is a pack that shows its first entry. */
import { PackError, checkPackSize, type Pack } from '../compiler/pack/pack.ts';

export async function packFragment(pack: Pack): Promise<string> {
  const stream = new Blob([JSON.stringify(pack)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** The text for `readPack`. Throws `PackError`, and stops unpacking as soon as it is past the limit. */
export async function packTextOf(fragment: string): Promise<string> {
  try {
    // Mail wraps a long link, and a message may end it with a full stop or a bracket.
    const base64 = fragment
      .replace(/%[\da-f]{2}|[^\w-]/gi, '')
      .replaceAll('-', '+')
      .replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const reader = inSlices(bytes).pipeThrough(new DecompressionStream('deflate')).getReader();
    const chunks: BlobPart[] = [];
    let size = 0;
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      checkPackSize((size += next.value.length));
      chunks.push(next.value);
    }
    return await new Blob(chunks).text();
  } catch (error) {
    if (error instanceof PackError) throw error;
    throw new PackError(
      'not-a-pack',
      'This link was cut short or changed on its way. Ask for it again, or for a file.',
    );
  }
}

const SLICE_BYTES = 4096;

/** A browser unpacks all that it is handed at once, and a slice can grow a thousandfold. */
function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let at = 0;
  return new ReadableStream({
    pull: (stream) =>
      at < bytes.length ? stream.enqueue(bytes.subarray(at, (at += SLICE_BYTES))) : stream.close(),
  });
}
