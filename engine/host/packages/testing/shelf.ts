import { writeFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { onTestFinished } from 'vitest';
import { packageName } from '../../../mod/package/paths';
import { modOf } from '../../../mod/testing/mod-of';
import { temporaryFolder } from '../../testing/test-host';
import { writeCatalogue } from '../write-catalogue';
import { type Package, writePackage } from '../wsmod';

/** `release` is such as "honey 1.0.0". */
export function packageOf(
  release: string,
  dependencies = {},
  files: Record<string, string | object> = {},
  more = {},
): Package {
  const [id, version = '1.0.0'] = release.split(' ');
  const manifest = {
    format: 1,
    id,
    name: id,
    version,
    dependencies: { base: '*', ...dependencies },
    ...more,
  };
  return writePackage(modOf(id, { ...files, 'mod.json': manifest }));
}

export const wareFile = (id: string) => ({
  [`data/${id}.json`]: { wares: { [id]: { name: id, color: '#e0b040' } } },
});

/** A server on a free loopback port, for as long as the test runs. */
export async function serveOnLoopback(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function catalogueOf(...packages: Package[]) {
  const folder = await temporaryFolder();
  for (const { manifest, bytes } of packages) await writeFile(join(folder, packageName(manifest)), bytes);
  const written = await writeCatalogue(folder);
  const requests: string[] = [];
  const files = sirv(folder, { dev: true });
  const url = await serveOnLoopback((request, response) => {
    requests.push(request.url!);
    files(request, response);
  });
  return { folder, url, requests, written };
}
