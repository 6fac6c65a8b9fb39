import { readSaveFile, writeSaveFile } from '../host/save-files';
import { isModName } from '../host/shipped-mods';
import { checkWritable } from '../host/write-file';
import type { Seat } from '../lab/match-types';
import type { GameSources } from '../lab/saves/save-file';
import { isSaveName } from '../lab/saves/versions';
import { describeScriptError } from '../lab/script-errors';
import { defaultSeats } from '../lab/seats';
import { InputError } from '../map/input-error';
import type { MapData } from '../map/map-data';
import type { Content } from '../mod/content';
import { minutes } from '../sim/time';
import { sumOf } from '../util/numbers';
import { counted } from '../util/words';
import { describeAdvice } from './advise';
import { describeExplanations } from './explain';
import type { GameResult } from './game-result';
import { type MapOptions, openMap } from './open-map';
import { openScenario, type ScenarioFlags } from './open-scenario';
import { printAside, printResult, printWarnings, table } from './output';
import { playInWorker } from './play-in-worker';
import { describeScenario } from './scenario-result';

export interface PlayOptions extends MapOptions, ScenarioFlags {
  minutes: number;
  repeat?: number;
  explain?: boolean;
  advise?: boolean;
  save?: string;
}

export async function play(file: string, options: PlayOptions): Promise<void> {
  if (options.save !== undefined) await checkWritable(options.save);
  const saved = isSaveName(file) ? await readSaveFile(file) : undefined;
  const sources = saved ?? (await (isModName(file) ? openScenario : setUp)(file, options));
  const end = minutes(options.minutes);
  if (saved && saved.moment.time >= end)
    printWarnings(file, [`it was saved at or after minute ${options.minutes}; raise --minutes to play on`]);
  const played = await playInWorker({
    content: sources.content,
    setup: sources.setup,
    history: { from: saved?.moment ?? null, upcoming: [] },
    saveFile: saved && file,
    end,
    gameCount: options.repeat ?? 1,
    explain: options.explain ?? false,
    advise: options.advise ?? false,
    save: options.save !== undefined,
    stopsAtWin: true,
  });
  const [{ moment }] = played;
  if (options.save !== undefined && moment) await writeSaveFile(options.save, sources, moment);

  const games = played.map(({ result }) => result);
  printResult(options, options.repeat === undefined ? games[0] : { games }, () =>
    games.flatMap((game, index) => [...(index > 0 ? [''] : []), ...describe(game)]),
  );
  const errors = games.flatMap((game) => game.scriptErrors);
  for (const text of new Set(errors.map(describeScriptError))) printAside(text);
  if (errors.length > 0) process.exitCode = 1;
}

async function setUp(mapFile: string, options: PlayOptions): Promise<GameSources> {
  const { seed, start = 'headquarters', router = 'table' } = options;
  const { scenario, difficulty, step, language, standIn } = options;
  if (scenario ?? difficulty ?? step ?? language ?? standIn)
    throw new InputError(
      mapFile,
      'is no mod, and --scenario, --difficulty, --step, --language and --stand-in need one',
    );
  const { map, mods, content } = await openMap(mapFile, options);
  const seats = chooseSeats(mapFile, map, content, options);
  return { mods, content, setup: { mapFile, map, seats, seed, start, router } };
}

function chooseSeats(mapFile: string, map: MapData, content: Content, options: PlayOptions): Seat[] {
  const seats = defaultSeats(map, content);
  const count = options.player?.length ?? options.players ?? seats.length;
  if (seats.length === 0) throw new InputError(mapFile, 'has no start position, so nobody can play on it');
  if (count > seats.length)
    throw new InputError(mapFile, `has start positions for ${seats.length}, not for ${count} players`);
  return seats.slice(0, count).map((seat, index) => ({ ...seat, level: 'hard', ...options.player?.[index] }));
}

function describe(result: GameResult): string[] {
  const { seed, gameSeconds, cpuSeconds, hash, winner, players, decisions, advice } = result;
  const played = `${counted(Number((gameSeconds / 60).toFixed(1)), 'game minute')} in ${cpuSeconds.toFixed(2)} CPU seconds`;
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
    sumOf(Object.values(player.produced)),
  ]);
  const blockers = players.flatMap(({ slot, blockers }) => blockers.map((text) => `Player ${slot} ${text}.`));
  return [
    ...describeExplanations(decisions ?? []),
    `Seed ${seed}: ${played}.${winner === null ? '' : ` Player ${winner} won.`}`,
    ...table([heading, ...rows]),
    ...(decisions ? blockers : []),
    ...(advice ? describeAdvice(advice) : []),
    ...describeScenario(result),
    `Hash ${hash}`,
  ];
}
