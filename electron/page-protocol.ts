import { join, posix } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, net, protocol } from 'electron';
import { PAGE_HEADERS } from '../engine/host/content-policy';

const SCHEME = 'waystead';
export const PAGE_URL = `${SCHEME}://app/index.html`;

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
  ]);
}

export function servePageFiles(): void {
  protocol.handle(SCHEME, async (request) => {
    // Built file names need no escapes, and left undecoded a path cannot climb out of the folder.
    const path = posix.normalize(new URL(request.url).pathname);
    const file = await net.fetch(pathToFileURL(join(app.getAppPath(), 'page', path)).href).catch(() => null);
    if (!file) return new Response(null, { status: 404 });
    const type = file.headers.get('Content-Type') ?? 'application/octet-stream';
    return new Response(file.body, { headers: { ...PAGE_HEADERS, 'Content-Type': type } });
  });
}
