import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';
import { lookup } from 'mrmime';
import { PAGE_HEADERS } from '../engine/host/content-policy';
import { pageFileOf, SCHEME } from './page-rules';

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

function answerTo(url: string): ProtocolResponse {
  try {
    const file = pageFileOf(join(app.getAppPath(), 'page'), url) ?? '';
    return {
      data: readFileSync(file),
      mimeType: lookup(file) ?? 'application/octet-stream',
      headers: PAGE_HEADERS,
    };
  } catch {
    return { data: Buffer.alloc(0), statusCode: 404 };
  }
}

export function servePageFiles(): void {
  // `protocol.handle` would first have to load Node's whole HTTP client.
  protocol.registerBufferProtocol(SCHEME, ({ url }, answer) => answer(answerTo(url)));
}
