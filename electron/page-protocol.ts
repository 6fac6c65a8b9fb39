import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { app, protocol } from 'electron';
import { lookup } from 'mrmime';
import { PAGE_HEADERS } from '../engine/host/content-policy';
import { pageFileOf, SCHEME } from './page-rules';

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

export function servePageFiles(): void {
  protocol.handle(SCHEME, async ({ url }) => {
    const file = pageFileOf(join(app.getAppPath(), 'page'), url);
    const bytes = file && (await readFile(file).catch(() => undefined));
    if (!file || !bytes) return new Response(null, { status: 404 });
    const type = lookup(file) ?? 'application/octet-stream';
    return new Response(new Uint8Array(bytes), { headers: { ...PAGE_HEADERS, 'Content-Type': type } });
  });
}
