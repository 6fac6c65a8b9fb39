import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { download } from './download';
import { serveOnLoopback } from './testing/shelf';

test('a download is held to its limits of size, time and redirects, and to http', async () => {
  const url = await serveOnLoopback(({ url: path }, response) => {
    const redirects: Record<string, string> = { '/moved': '/small', '/loop': '/loop', '/to-data': 'data:,x' };
    if (path! in redirects) response.writeHead(302, { location: redirects[path!] }).end();
    else if (path === '/small') response.end('abc');
    else if (path === '/stated') response.writeHead(200, { 'content-length': 5000 }).write('a');
    else if (path === '/unstated') response.write(Buffer.alloc(5000));
    else if (path === '/packed')
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(Buffer.alloc(5000)));
    else if (path === '/cut')
      response.writeHead(200, { 'content-length': 50 }).write('a', () => response.destroy());
    else if (path === '/silent') response.write('a');
    else response.writeHead(404).end();
  });
  const get = (path: string) => download(url + path, 1024);
  expect(await get('/moved')).toEqual(new TextEncoder().encode('abc'));
  for (const path of ['/stated', '/unstated', '/packed'])
    await expect(get(path)).rejects.toThrow('larger than 1 kB');
  await expect(get('/loop')).rejects.toThrow('redirects more than 5 times');
  await expect(get('/to-data')).rejects.toThrow('only http');
  await expect(get('/cut')).rejects.toThrow(`${url}/cut: it could not be fetched`);
  await expect(get('/gone')).rejects.toThrow('status 404');
  await expect(download('data:,x', 1024)).rejects.toThrow('only http');

  const silent = `${url}/silent`;
  await expect(download(silent, 1024, {}, { silentMs: 30, totalMs: 9000 })).rejects.toThrow('sent nothing');
  await expect(download(silent, 1024, {}, { silentMs: 9000, totalMs: 30 })).rejects.toThrow('took more than');
  const control = new AbortController();
  await expect(
    download(silent, 1024, { signal: control.signal, progress: () => control.abort() }),
  ).rejects.toThrow('cancelled');
});
