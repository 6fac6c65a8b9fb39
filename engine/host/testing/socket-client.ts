import { once } from 'node:events';
import { createBirpc } from 'birpc';
import { decode, encode } from 'cbor-x/index-no-eval';
import { WebSocket } from 'ws';
import { joiningPieces } from '../../util/message-pieces';
import type { HostApi, HostEvents } from '../api';

/** Stands where the page does under `serve`. */
export const clientOn = (socket: WebSocket, events: Partial<HostEvents> = {}) =>
  createBirpc<HostApi, Partial<HostEvents>>(events, {
    timeout: -1,
    post: (message) => socket.send(encode(message)),
    on(handle) {
      const take = joiningPieces((message) => void handle(decode(message)));
      socket.on('message', (bytes: Buffer, isBinary) => take(isBinary ? bytes : bytes.toString()));
    },
  });

/** `url` is the one that `serve` prints. */
export async function clientAt(url: string, events: Partial<HostEvents> = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}engine`, { origin: new URL(url).origin });
  await once(socket, 'open');
  return clientOn(socket, { modChanged() {}, ...events });
}
