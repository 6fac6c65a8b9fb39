import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Content } from '../../engine/mod/content';
import { minutes } from '../../engine/sim/time';
import { openArena } from '../games';
import { editsOf, withServedHost } from '../served-host';
import type { Costs, Inputs } from './inputs';

/** What the page asks of the app's engine, from the call to its answer. */
export const hostCosts = (inputs: Inputs, content: Content): Promise<Costs> =>
  withServedHost(content, async ({ host, home, costOf, reload }) => {
    const { map, mapFile, seats } = await openArena(content, inputs.map);
    const setup = { map, mapFile, seats, seed: inputs.seed, start: 'headquarters', router: 'table' } as const;
    await copyFile(inputs.map, join(home, 'opened.map.json'));
    const costs: Costs = {
      open: await costOf(() => host.openMap(join(home, 'opened.map.json'))),
      save: await costOf(() => host.saveMap(join(home, 'saved.map.json'), map)),
      'start a playtest': await costOf(() => host.startPlaytest(setup, 0)),
      'skip 20 minutes': await costOf(() => host.jumpPlaytest({ to: minutes(20) })),
      rewind: await costOf(() => host.jumpPlaytest({ to: minutes(15) - 1 })),
    };
    for (const [path, textOf] of Object.entries(editsOf(content)))
      costs[`hot reload of ${path}`] = await reload(path, textOf(1));
    return costs;
  });
