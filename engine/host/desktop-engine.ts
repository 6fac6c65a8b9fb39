// The engine host as Electron's utility process. Its argument is the path that the app was started on.
import { mkdir } from 'node:fs';
import { dirname } from 'node:path';
import type { MessageEvent } from 'electron';
import { InputError } from '../map/input-error';
import { CacheFile } from './cache-file';
import type { ShellMessage } from './desktop-api';
import { homeFolder } from './install-paths';
import { readAhead } from './map-ahead';
import { isMapName } from './map-files';
import { createHost, type Host, servePage } from './service';
import { findWorkspace } from './workspace';

async function start(path: string | undefined): Promise<Host> {
  const home = homeFolder();
  const workspace = await findWorkspace(home, path).catch(async (error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    // There is no terminal to tell, so the page tries the path and shows why it fails.
    return { ...(await findWorkspace(home, undefined)), map: error.file };
  });
  const host = await createHost(workspace, CacheFile.of(home, 'content.bin'));
  // The page is still loading, and will ask for these first. It then hears of any failure.
  const loaded = host.editedMod.loadWhatWorks();
  loaded.catch(() => {});
  if (workspace.map && isMapName(workspace.map)) host.mapAhead = readAhead(workspace.map, loaded);
  return host;
}

function receive(host: Host, { data, ports: [port] }: MessageEvent): void {
  const message = data as ShellMessage;
  if (message.type === 'allow') {
    host.access.allow(message.path);
    port.postMessage('allowed');
    return;
  }
  if (message.type === 'makeFolder') {
    // If it cannot be made, the user picks another.
    const done = (): void => port.postMessage('tried');
    if (host.access.allows(dirname(message.path))) mkdir(dirname(message.path), { recursive: true }, done);
    else done();
    return;
  }
  const close = servePage(host, {
    post: (reply) => port.postMessage(reply),
    on: (handle) => port.on('message', (event) => void handle(event.data)),
  });
  port.on('close', close).start();
}

const host = start(process.argv.at(2));
process.parentPort.on('message', (event) => void host.then((ready) => receive(ready, event)));

export const started = host.then(({ editedMod, mapAhead }) =>
  Promise.allSettled([editedMod.inTurn(() => {}), mapAhead?.done]),
);
