import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Encoder } from 'cbor-x/index-no-eval';
import sirv from 'sirv';
import { type WebSocket, WebSocketServer } from 'ws';
import { MAX_BYTES } from '../mod/package/limits';
import { piecesOf } from '../util/message-pieces';
import { PAGE_HEADERS } from './content-policy';
import { onFile } from './file-errors';
import { type Host, servePage } from './service';

const LOOPBACK = '127.0.0.1';
const CLOSE_INVALID_DATA = 1007;

export interface Server {
  /** Holds the secret token. */
  url: string;
  close(): Promise<void>;
}

/** Offers the page and the host to a browser on this machine. Port 0 takes a free one. */
export async function serve(host: Host, pageFolder: string, port: number): Promise<Server> {
  const prefix = `/${randomBytes(24).toString('base64url')}/`;
  const sendFile = sirv(pageFolder, { etag: true });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BYTES });

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(PAGE_HEADERS)) response.setHeader(name, value);
    const path = admit(request, prefix);
    if (path === undefined) {
      response.writeHead(403, { 'Content-Type': 'text/plain' });
      response.end('Open the whole address that "waystead serve" printed.\n');
      return;
    }
    request.url = path;
    sendFile(request, response);
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (admit(request, prefix) === '/engine' && request.headers.origin !== undefined)
      sockets.handleUpgrade(request, socket, head, (page) => answer(host, page));
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });

  await onFile(`port ${port}`, () => once(server.listen(port, LOOPBACK), 'listening'));
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${prefix}`,
    async close() {
      for (const page of sockets.clients) page.terminate();
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** The path after the token, if the request is the page's own. A forwarded port may have another number. */
function admit(
  { headers: { host = '', origin }, url = '' }: IncomingMessage,
  prefix: string,
): string | undefined {
  // Another name means that somebody's domain was pointed at this machine.
  if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host)) return undefined;
  if (origin !== undefined && origin !== `http://${host}`) return undefined;
  const given = Buffer.from(url).subarray(0, prefix.length);
  if (given.length < prefix.length || !timingSafeEqual(given, Buffer.from(prefix))) return undefined;
  return url.slice(prefix.length - 1);
}

function answer(host: Host, socket: WebSocket): void {
  const codec = new Encoder({ useRecords: false, copyBuffers: true, tagUint8Array: true });
  const refuse = (): void => socket.close(CLOSE_INVALID_DATA);
  const close = servePage(host, {
    post(message) {
      for (const piece of piecesOf(codec.encode(message))) socket.send(piece);
    },
    deserialize: (bytes: Buffer): unknown => codec.decode(new Uint8Array(bytes)),
    on: (handle) => socket.on('message', (bytes) => void Promise.resolve(handle(bytes)).catch(refuse)),
  });
  socket.on('close', close).on('error', refuse);
}
