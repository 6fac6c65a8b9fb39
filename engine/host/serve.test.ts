import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { serve } from './serve';
import { clientOn } from './testing/socket-client';
import { openHost, temporaryFolder } from './testing/test-host';

async function startServer() {
  const root = await temporaryFolder({ 'page/index.html': 'the page', 'beside.txt': 'private' });
  const { host } = await openHost(root);
  const server = await serve(host, join(root, 'page'), 0);
  onTestFinished(() => server.close());
  const { hostname, port, pathname, origin } = new URL(server.url);
  return {
    host,
    url: new URL(server.url),
    request: (path: string, headers = {}) =>
      new Promise<IncomingMessage>((done) =>
        get({ hostname, port, path, headers }, (reply) => done(reply.resume())),
      ),
    openSocket: async (path = `${pathname}engine`, options: object = { origin }) => {
      const socket = new WebSocket(`ws://${hostname}:${port}${path}`, options);
      await once(socket, 'open');
      return socket;
    },
  };
}

test('the page is served on loopback, under a token, with its content policy', async () => {
  const [{ url, request }, other] = [await startServer(), await startServer()];
  const reply = await request(url.pathname);
  expect(url.hostname).toBe('127.0.0.1');
  expect(reply.statusCode).toBe(200);
  expect(reply.headers['content-security-policy']).toContain("default-src 'none'");
  for (const path of ['/', '/index.html', other.url.pathname])
    expect((await request(path)).statusCode).toBe(403);
  for (const path of ['../beside.txt', '..%2fbeside.txt', '%'])
    expect((await request(url.pathname + path)).statusCode).toBe(404);
});

test('a foreign Host or Origin header is refused, token or not', async () => {
  const { url, request, openSocket } = await startServer();
  const engine = `${url.pathname}engine`;
  expect((await request(url.pathname, { host: `localhost.invalid:${url.port}` })).statusCode).toBe(403);
  expect((await request(url.pathname, { origin: 'http://other.invalid' })).statusCode).toBe(403);
  await expect(openSocket(engine, { origin: 'http://other.invalid' })).rejects.toThrow('403');
  const rebound = `other.invalid:${url.port}`;
  const fromRebound = { origin: `http://${rebound}`, headers: { host: rebound } };
  await expect(openSocket(engine, fromRebound)).rejects.toThrow('403');
  for (const origin of ['null', 'http://127.0.0.1'])
    await expect(openSocket(engine, { origin })).rejects.toThrow('403');
  await expect(openSocket(`/${'a'.repeat(32)}/engine`)).rejects.toThrow('403');
  await expect(openSocket(engine, {})).rejects.toThrow('403');
  await expect(openSocket('/engine')).rejects.toThrow('403');
});

test('maps cross the socket whole, and failures as clean messages', async () => {
  const { openSocket } = await startServer();
  const client = clientOn(await openSocket());
  const [sample] = await client.sampleMaps();
  const { map } = await client.openMap(sample.path);
  expect(map.objects).toBeInstanceOf(Int16Array);
  expect((await client.openMap((await client.saveMap('copy', map)).path)).map).toEqual(map);

  await expect(client.openMap('gone.swd')).rejects.toEqual({
    message: expect.stringMatching(/gone\.swd: no such file or directory$/),
  });
});

test('a garbled message closes its own socket only', async () => {
  const { openSocket } = await startServer();
  const [garbled, sound] = [await openSocket(), await openSocket()];
  garbled.send('not CBOR');
  await once(garbled, 'close');
  expect((await clientOn(sound).settings()).theme).toBe('system');
});

test('a port in use is reported by its number', async () => {
  const { host, url } = await startServer();
  await expect(serve(host, host.workspace.folder, Number(url.port))).rejects.toThrow(
    `port ${url.port}: address already in use`,
  );
});
