import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { ProbedCli } from '../probed-cli';
import type { Costs, Inputs } from './inputs';

const GAME_MINUTES = '20';

/** Each command from its launch to its end. Later ones use what earlier ones wrote. */
export function commandCosts({ folder, map, mod, side, players, seed, scale }: Inputs): Costs {
  const at = (name: string): string => join(folder, name);
  const [save, packed, games] = ['game.wssave', 'shelf/large.wsmod', 'games'].map(at);
  mkdirSync(at('shelf'));
  const commands: Record<string, string[]> = {
    generate: [
      at('new.map.json'),
      '--size',
      `${side}x${side}`,
      '--players',
      `${players}`,
      '--seed',
      `${seed + 1}`,
    ],
    info: [map],
    analyze: [map],
    ...Object.fromEntries(
      ['wmf', 'swd', 'png'].flatMap((ending) => [
        [`convert to .${ending}`, [map, at(`out.${ending}`)]],
        [`convert from .${ending}`, [at(`out.${ending}`), at(`${ending}.map.json`)]],
      ]),
    ),
    new: [at('template'), '--template', 'tribe'],
    lint: [mod],
    play: [map, '--minutes', GAME_MINUTES, '--save', save],
    'play on from a save': [save, '--minutes', GAME_MINUTES],
    replay: [save],
    tournament: [map, '--players', '2', '--games', `${2 * scale}`, '--minutes', '5', '--out', games],
    report: [games],
    pack: [mod, '--out', packed],
    index: [at('shelf')],
    install: [packed],
    list: [],
    remove: ['large'],
  };
  const cli = new ProbedCli(at('home'));
  return Object.fromEntries(
    Object.entries(commands).map(([name, args]) => {
      const { ms, cpuMs, megabytes } = cli.run(name.split(' ')[0], ...args);
      return [name, { ms, cpuMs, megabytes }];
    }),
  );
}
