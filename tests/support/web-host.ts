import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves a folder on a free loopback port, as any web host would, and notes what is asked for. */
export async function hostFolder(folder: string) {
  const requests: string[] = [];
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    requests.push(request.url!);
    files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, requests, close };
}
