import { execFileSync } from 'node:child_process';
import type { GameResult } from '../engine/cli/game-result';
import { CLI } from './formats/built-cli';

/** Six AI games of an hour in a new process, on seeds 1 to 6. The first runs on cold code. */
export function playSixGames(map: string, players?: number, ...options: string[]): GameResult[] {
  const args = ['play', map, '--repeat', '6', '--minutes', '60', '--json', ...options];
  if (players !== undefined) args.push('--players', String(players));
  const json = execFileSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return (JSON.parse(json) as { games: GameResult[] }).games;
}
