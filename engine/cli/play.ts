import { compileQuickJs } from '../host/quickjs';
import { WatchedWorker } from '../host/watched-worker';
import type { MatchSetup, Seat, Start } from '../lab/match-types';
import { defaultSeats } from '../lab/seats';
import { InputError } from '../map/input-error';
import type { MapData } from '../map/map-data';
import type { Content } from '../mod/content';
import type { RouterName } from '../sim/state';
import { minutes } from '../sim/time';
import { describeExplanations } from './explain';
import type { GameResult } from './game-result';
import { type MapOptions, openMap } from './open-map';
import type { PlayerSpec } from './option-values';
import { printable, printResult, Progress, table } from './output';
import type { PlayJob, PlayMessage } from './play-worker';

export interface PlayOptions extends MapOptions {
  players?: number;
  player?: PlayerSpec[];
  minutes: number;
  seed: number;
  router: RouterName;
  start: Start;
  repeat?: number;
  explain?: boolean;
}

export async function play(mapFile: string, options: PlayOptions): Promise<void> {
  const [{ map, content }, quickJs] = await Promise.all([openMap(mapFile, options), compileQuickJs()]);
  const seats = chooseSeats(mapFile, map, content, options);
  const setup: MatchSetup = {
    mapFile,
    map,
    seats,
    seed: options.seed,
    start: options.start,
    router: options.router,
  };
  const end = minutes(options.minutes);
  const games = await playInWorker({
    content,
    setup,
    quickJs,
    end,
    gameCount: options.repeat ?? 1,
    explain: options.explain ?? false,
  });

  printResult(options, options.repeat === undefined ? games[0] : { games }, () =>
    games.flatMap((game, index) => [...(index > 0 ? [''] : []), ...describe(game)]),
  );
  const errors = games.flatMap((game) => game.scriptErrors);
  for (const text of new Set(errors.map(({ file, line, message }) => `${file}:${line}: ${message}`)))
    console.error(printable(text));
  if (errors.length > 0) process.exitCode = 1;
}

function chooseSeats(mapFile: string, map: MapData, content: Content, options: PlayOptions): Seat[] {
  const seats = defaultSeats(map, content);
  const count = options.player?.length ?? options.players ?? seats.length;
  if (seats.length === 0) throw new InputError(mapFile, 'has no start position, so nobody can play on it');
  if (count > seats.length)
    throw new InputError(mapFile, `has start positions for ${seats.length}, not for ${count} players`);
  return seats.slice(0, count).map((seat, index) => ({ ...seat, level: 'hard', ...options.player?.[index] }));
}

function playInWorker(job: PlayJob): Promise<GameResult[]> {
  const games: GameResult[] = [];
  const progress = new Progress();
  const toMinutes = (ticks: number): number => Math.round(ticks / minutes(1));
  return new Promise<GameResult[]>((resolve, reject) => {
    const worker = new WatchedWorker<PlayMessage>('play-worker.cjs', job.setup.mapFile, job, {
      message(message) {
        if (message.type === 'progress') {
          const game = job.gameCount > 1 ? `Game ${games.length + 1} of ${job.gameCount}` : 'Playing';
          progress.show(`${game}: minute ${toMinutes(message.time)} of ${toMinutes(job.end)}`);
        } else if (games.push(message.result) === job.gameCount) resolve(worker.end().then(() => games));
      },
      failure: reject,
    });
  }).finally(() => progress.clear());
}

function describe({ seed, gameSeconds, cpuSeconds, hash, winner, players, decisions }: GameResult): string[] {
  const played = `${Number((gameSeconds / 60).toFixed(1))} game minutes in ${cpuSeconds.toFixed(2)} CPU seconds`;
  const heading = [
    'Player',
    'Tribe',
    'Buildings',
    'Working',
    'Sites',
    'Land',
    'Workers',
    'Soldiers',
    'Roads',
    'Wares made',
  ];
  const rows = players.map((player) => [
    player.slot,
    `${player.tribe}${player.defeated ? ' (defeated)' : ''}`,
    player.buildings,
    `${player.working} of ${player.producers}`,
    player.constructionSites,
    player.land,
    player.workers,
    player.soldiers,
    player.roads,
    Object.values(player.produced).reduce((sum, count) => sum + count, 0),
  ]);
  const blockers = players.flatMap(({ slot, blockers }) => blockers.map((text) => `Player ${slot} ${text}.`));
  return [
    ...describeExplanations(decisions ?? []),
    `Seed ${seed}: ${played}.${winner === null ? '' : ` Player ${winner} won.`}`,
    ...table([heading, ...rows]),
    ...(decisions ? blockers : []),
    `Hash ${hash}`,
  ];
}
