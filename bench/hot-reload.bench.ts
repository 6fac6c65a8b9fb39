import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { WebSocket } from 'ws';
import { BUNDLE_FOLDER } from '../engine/host/install-paths';
import { clientOn } from '../engine/host/testing/socket-client';
import type { Content } from '../engine/mod/content';
import { minutes } from '../engine/sim/time';
import type { BenchContext, Benchmark, BenchResult } from './benchmark';
import { mean, openArena } from './games';

const GOAL_MS = 1000;
const SAVES = 5;
/** Lets the file watcher fall quiet between saves. */
const REST_MS = 500;

const editsOf = ({ scripts, buildings }: Content): Record<string, (count: number) => string> => ({
  'ai/expand.csv': (count) => `name,value\nPRIORITY,${count}\n`,
  'ai/expand.ts': (count) => `${scripts['ai/expand.ts'].text}\n// ${count}\n`,
  'data/numbers.json': (count) => JSON.stringify({ buildings: { [buildings[0].id]: { housing: count } } }),
});

async function measure(
  { content, sampleMap }: BenchContext,
  root: string,
  url: string,
): Promise<BenchResult> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}engine`, { origin: new URL(url).origin });
  await once(socket, 'open');
  let hearChange = (): void => {};
  const host = clientOn(socket, { modChanged: () => hearChange(), playtestFrame() {}, playtestReport() {} });
  // As the page does, which reads the files before it asks for a reload.
  const known = { versions: [] as string[], stamp: '' };
  const readMods = async (): Promise<void> => {
    const { bytes, stamp } = await host.readMods(known);
    Object.assign(known, { versions: [...known.versions, ...Object.keys(bytes)], stamp });
  };
  await readMods();

  const { map, mapFile, seats } = await openArena(content, sampleMap);
  await host.startPlaytest({ map, mapFile, seats, seed: 1, start: 'headquarters', router: 'table' }, 4);
  await host.jumpPlaytest({ to: minutes(60) });

  const result: BenchResult = { rows: [], misses: [] };
  for (const [path, textOf] of Object.entries(editsOf(content))) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    const times: number[] = [];
    for (let count = 1; count <= SAVES; count++) {
      await new Promise((done) => setTimeout(done, REST_MS));
      const heard = new Promise<void>((done) => (hearChange = done));
      const start = performance.now();
      await writeFile(join(root, path), textOf(count));
      await heard;
      await readMods();
      const outcome = (await host.reloadPlaytest(false))?.outcome;
      times.push(performance.now() - start);
      if (outcome !== 'applied') result.misses.push(`${path} was not applied: ${outcome}`);
    }
    const longest = Math.round(Math.max(...times));
    if (longest > GOAL_MS) result.misses.push(`${path} took ${longest} ms, and the goal is ${GOAL_MS}`);
    result.rows.push({
      File: path,
      AIs: seats.length,
      'Mean, ms': Math.round(mean(times)),
      'Longest, ms': longest,
    });
  }
  socket.close();
  return result;
}

export const benchmark: Benchmark = {
  title: 'Hot reload: from a file saved outside the app to the changed game, an hour in, without the drawing',
  async run(context) {
    const home = await mkdtemp(join(tmpdir(), 'waystead-'));
    const root = join(home, 'edited');
    const dependencies = Object.fromEntries(context.content.mods.map(({ id }) => [id, '*']));
    const manifest = { format: 1, id: 'edited', name: 'Edited', version: '1.0.0', dependencies };
    await mkdir(root);
    await writeFile(join(root, 'mod.json'), JSON.stringify(manifest));
    const server = spawn(process.execPath, [join(BUNDLE_FOLDER, 'waystead.cjs'), 'serve', root], {
      env: { ...process.env, WAYSTEAD_HOME: home },
    });
    try {
      const [url] = (await once(createInterface(server.stdout), 'line')) as string[];
      return await measure(context, root, url);
    } finally {
      server.kill();
      await rm(home, { recursive: true, force: true });
    }
  },
};
