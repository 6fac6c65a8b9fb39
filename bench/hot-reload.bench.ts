import { minutes } from '../engine/sim/time';
import { meanOf } from '../engine/util/numbers';
import type { Benchmark, BenchResult } from './benchmark';
import { openArena } from './games';
import { editsOf, withServedHost } from './served-host';

const GOAL_MS = 1000;
const SAVES = 5;

export const benchmark: Benchmark = {
  title: 'Hot reload: from a file saved outside the app to the changed game, an hour in, without the drawing',
  run: ({ content, sampleMap }) =>
    withServedHost(content, async ({ host, reload }) => {
      const { map, mapFile, seats } = await openArena(content, sampleMap);
      await host.startPlaytest({ map, mapFile, seats, seed: 1, start: 'headquarters', router: 'table' }, 4);
      await host.jumpPlaytest({ to: minutes(60) });

      const result: BenchResult = { rows: [], misses: [] };
      for (const [path, textOf] of Object.entries(editsOf(content))) {
        const times: number[] = [];
        for (let count = 1; count <= SAVES; count++) times.push((await reload(path, textOf(count))).ms);
        const longest = Math.round(Math.max(...times));
        if (longest > GOAL_MS) result.misses.push(`${path} took ${longest} ms, and the goal is ${GOAL_MS}`);
        result.rows.push({
          File: path,
          AIs: seats.length,
          'Mean, ms': Math.round(meanOf(times)),
          'Longest, ms': longest,
        });
      }
      return result;
    }),
};
