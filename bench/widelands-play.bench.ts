import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { runWaystead } from './formats/built-cli';
import type { Benchmark } from './benchmark';
import { peerScript } from './formats/widelands-peer';
import { inScratchFolder } from './measure';

const PLAYERS = 4;
const MINUTES = 30;
const LEAST_BUILDINGS = 10;

interface HeadCount {
  tribe: string;
  buildings: number;
  roads: number;
  land: number;
}

export const benchmark: Benchmark = {
  title: `Widelands' own AIs after ${MINUTES} minutes on a generated map`,
  run: () =>
    inScratchFolder((scratch) => {
      const [native, exported] = [join(scratch, 'made.map.json'), join(scratch, 'made.wmf')];
      runWaystead('generate', native, '--size', '112x112', '--players', `${PLAYERS}`, '--seed', '1');
      runWaystead('convert', native, exported);
      const output = execFileSync(peerScript('WIDELANDS_SPEED'), [exported, `${PLAYERS}`, `${MINUTES}`], {
        encoding: 'utf8',
      });
      const { players } = JSON.parse(output) as { players: HeadCount[] };
      return {
        rows: players.map(({ tribe, buildings, roads, land }) => ({
          Tribe: tribe,
          Buildings: buildings,
          Roads: roads,
          Land: land,
        })),
        misses: players
          .filter(({ buildings }) => buildings < LEAST_BUILDINGS)
          .map(({ tribe }) => `the ${tribe} have fewer than ${LEAST_BUILDINGS} buildings`),
      };
    }),
};
