import { InputError } from '../../map/input-error';
import { formatSize } from '../../util/words';
import type { Job } from './job';

const MAX_REDIRECTS = 5;
const PATIENCE = { silentMs: 30_000, totalMs: 20 * 60_000 };
const REDIRECTS = [301, 302, 303, 307, 308];

export const isAddress = (name: string): boolean => /^[a-z][a-z0-9+.-]+:\/\//i.test(name);

export function webAddress(text: string, base?: URL): URL {
  const fault = new InputError(text, 'not a web address: only http:// and https:// are fetched');
  try {
    const url = new URL(text, base);
    if (['http:', 'https:'].includes(url.protocol)) return url;
  } catch {
    throw fault;
  }
  throw fault;
}

/** The only way in which Waystead reaches the network. */
export async function download(
  address: string,
  maxBytes: number,
  { signal, progress }: Job = {},
  { silentMs, totalMs } = PATIENCE,
): Promise<Uint8Array> {
  const fault = (reason: string): InputError => new InputError(address, reason);
  const tooLarge = (): InputError => fault(`it is larger than ${formatSize(maxBytes)}`);
  const control = new AbortController();
  const stop = (reason: string) => (): void => control.abort(fault(reason));
  const silence = setTimeout(stop(`the server sent nothing for ${silentMs / 1000} seconds`), silentMs);
  const deadline = setTimeout(stop(`the download took more than ${totalMs / 60_000} minutes`), totalMs);
  const cancel = stop('the download was cancelled');
  if (signal?.aborted) cancel();
  signal?.addEventListener('abort', cancel);

  const follow = async (url: URL, redirects: number): Promise<Response> => {
    const response = await fetch(url, { redirect: 'manual', signal: control.signal });
    const location = response.headers.get('location');
    if (!REDIRECTS.includes(response.status) || location === null) return response;
    if (redirects === MAX_REDIRECTS) throw fault(`it redirects more than ${MAX_REDIRECTS} times`);
    const next = webAddress(location, url);
    if (url.protocol === 'https:' && next.protocol === 'http:')
      throw fault('it redirects from https to http');
    return follow(next, redirects + 1);
  };

  try {
    const response = await follow(webAddress(address), 0);
    if (response.status !== 200 || !response.body)
      throw fault(`the server answered with status ${response.status}`);
    const stated = Number(response.headers.get('content-length'));
    if (stated > maxBytes) throw tooLarge();
    const chunks: Uint8Array[] = [];
    let size = 0;
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      silence.refresh();
      if ((size += read.value.length) > maxBytes) throw tooLarge();
      chunks.push(read.value);
      progress?.(`Downloading ${address.split('/').at(-1)}`, stated ? Math.min(1, size / stated) : undefined);
    }
    return new Uint8Array(Buffer.concat(chunks));
  } catch (error) {
    if (control.signal.aborted) throw control.signal.reason;
    if (!(error instanceof TypeError)) throw error;
    const cause = error.cause as NodeJS.ErrnoException | undefined;
    throw fault(`it could not be fetched: ${cause?.message || cause?.code || error.message}`);
  } finally {
    clearTimeout(silence);
    clearTimeout(deadline);
    signal?.removeEventListener('abort', cancel);
    // Closes the connections of answers that were not read to their end.
    control.abort();
  }
}
