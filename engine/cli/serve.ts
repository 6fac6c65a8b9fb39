import { join } from 'node:path';
import { BUNDLE_FOLDER, homeFolder } from '../host/install-paths';
import { serve } from '../host/serve';
import { createHost } from '../host/service';
import { findWorkspace } from '../host/workspace';
import { type OutputOptions, printResult } from './output';

export async function serveApp(path = '.', options: OutputOptions & { port?: number } = {}): Promise<void> {
  const host = await createHost(await findWorkspace(homeFolder(), path));
  const { url } = await serve(host, join(BUNDLE_FOLDER, 'page'), options.port ?? 0);
  printResult(options, { url }, () => [url]);
  if (process.stderr.isTTY)
    console.error('Open that address in a browser on this machine. Ctrl+C stops Waystead.');
}
