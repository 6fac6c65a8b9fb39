import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { clientAt } from '../engine/host/testing/socket-client';
import type { Content } from '../engine/mod/content';
import { type Cost, costOf, inScratchFolder } from './measure';
import { ProbedCli } from './probed-cli';

/** Lets the file watcher fall quiet between saves. */
const REST_MS = 500;

export interface ServedHost {
  host: Awaited<ReturnType<typeof clientAt>>;
  /** The Waystead folder, which the host may read and write. */
  home: string;
  costOf: (work: () => unknown) => Promise<Cost>;
  /** From a file of the open mod saved outside the app, to the changed game. */
  reload: (path: string, text: string) => Promise<Cost>;
}

/** By path, the texts of a table, a script and a data file that differ for each count. */
export const editsOf = ({ scripts, buildings }: Content): Record<string, (count: number) => string> => ({
  'ai/expand.csv': (count) => `name,value\nPRIORITY,${count}\n`,
  'ai/expand.ts': (count) => `${scripts['ai/expand.ts'].text}\n// ${count}\n`,
  'data/numbers.json': (count) => JSON.stringify({ buildings: { [buildings[0].id]: { housing: count } } }),
});

/** Calls the app's engine as its page does, with an empty mod open. */
export const withServedHost = <Result>(
  content: Content,
  work: (served: ServedHost) => Promise<Result>,
): Promise<Result> =>
  inScratchFolder(async (home) => {
    const root = join(home, 'edited');
    const dependencies = Object.fromEntries(content.mods.map(({ id }) => [id, '*']));
    await mkdir(root);
    await writeFile(
      join(root, 'mod.json'),
      JSON.stringify({ format: 1, id: 'edited', name: 'Edited', version: '1.0.0', dependencies }),
    );
    const { child, usage } = new ProbedCli(home).start('serve', root);
    try {
      const [url] = (await once(createInterface(child.stdout!), 'line')) as string[];

      let hearChange = (): void => {};
      const host = await clientAt(url, {
        modChanged: () => hearChange(),
        playtestFrame() {},
        playtestReport() {},
      });
      // As the page does, which reads the files before it asks for a reload.
      const known = { versions: [] as string[], stamp: '' };
      const readMods = async (): Promise<void> => {
        const { bytes, stamp } = await host.readMods(known);
        Object.assign(known, { versions: [...known.versions, ...Object.keys(bytes)], stamp });
      };
      await readMods();

      const reload = async (path: string, text: string): Promise<Cost> => {
        await mkdir(dirname(join(root, path)), { recursive: true });
        await new Promise((done) => setTimeout(done, REST_MS));
        const heard = new Promise<void>((done) => (hearChange = done));
        return costOf(async () => {
          await writeFile(join(root, path), text);
          await heard;
          await readMods();
          const outcome = (await host.reloadPlaytest(false))?.outcome;
          if (outcome !== 'applied') throw new Error(`${path} was not applied: ${outcome}`);
        }, usage);
      };
      return await work({ host, home, costOf: (job) => costOf(job, usage), reload });
    } finally {
      child.kill();
    }
  });
