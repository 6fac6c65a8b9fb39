import { mkdir, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Input } from '../../lab/match-types';
import { type Report, reportOf } from '../../lab/report/report';
import type { GameSources } from '../../lab/saves/save-file';
import type { Outcome } from '../../lab/tournament/outcome';
import { fixtureOf, gamesOf, type Shard } from '../../lab/tournament/plan';
import { type Progress, ProgressMeter } from '../../lab/tournament/progress';
import { playedGames } from '../../lab/tournament/results';
import { loadWorlds, type Study } from '../../lab/tournament/sources';
import { setUpTask } from '../../lab/tournament/task';
import { budgetOf, tune, type Tuning } from '../../lab/tuning/tune';
import type { TuningStudy } from '../../lab/tuning/tuning-study';
import { InputError } from '../../map/input-error';
import { seconds } from '../../sim/time';
import { onFile } from '../file-errors';
import { type PoolOptions, withGamePool } from './game-pool';
import { ResultFolder } from './result-folder';

export interface RunOptions extends PoolOptions {
  onProgress?: (progress: Progress) => void;
}

export const labFolder = (home: string): string => join(home, 'lab');

/** A new, empty folder among those that the Lab lists. */
export function newResultPath(home: string): Promise<string> {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '');
  return onFile(labFolder(home), async () => {
    await mkdir(labFolder(home), { recursive: true });
    return mkdtemp(join(labFolder(home), `${time}-`));
  });
}

/** Plays the games that the folder lacks. If it is aborted, the report lists the rest as missing. */
export async function runTournament(
  folder: ResultFolder,
  study: Study,
  options: RunOptions & { shard?: Shard },
): Promise<Report> {
  const { shard, onProgress } = options;
  const done = new Set((await folder.records()).map(({ game }) => game));
  const games = gamesOf(study.plan, shard);
  const due = games.filter((game) => !done.has(game));
  const meter = new ProgressMeter(games.length, games.length - due.length);
  onProgress?.(meter.progress);
  if (due.length > 0) {
    folder.checkPlayable();
    const log = await folder.openLog(shard);
    const tasks = due.map((game) => fixtureOf(study.plan, game));
    await withGamePool(study, options, (playAll) =>
      playAll(tasks, async (outcome, index) => {
        await log({ plan: folder.id, game: due[index], outcome });
        onProgress?.(meter.countGame());
      }),
    );
  }
  return reportOf(study, await folder.records(), shard);
}

/** The games of several folders of one tournament, such as its shards. */
export async function mergeFolders(paths: string[]): Promise<Report> {
  const folders: ResultFolder[] = [];
  for (const path of paths) folders.push(await ResultFolder.open(path));
  const stranger = folders.find(({ id }) => id !== folders[0].id);
  if (stranger)
    throw new InputError(
      stranger.path,
      `is not part of the tournament in ${paths[0]}: its mods, maps or settings differ`,
    );
  const records = await Promise.all(folders.map((folder) => folder.records()));
  return reportOf(await folders[0].study(), records.flat());
}

export interface ReplayedGame extends GameSources {
  inputs: Input[];
  /** In ticks. */
  end: number;
  hash: string;
}

/** All that it takes to play a game again, whatever has become of its mods and map. */
export async function gameToReplay(folder: ResultFolder, game: number): Promise<ReplayedGame> {
  folder.checkPlayable();
  const found = playedGames(folder.plan, await folder.records()).find((other) => other.game === game);
  if (!found) throw new InputError(folder.path, `game ${game} has not been played to its end`);
  const { sources } = await folder.study();
  const { content, setup } = setUpTask(folder.plan, loadWorlds(sources), found);
  const { inputs, gameSeconds, hash } = found.played;
  return { mods: sources.versions[found.version], content, setup, inputs, end: seconds(gameSeconds), hash };
}

/** Rejects with the signal's reason if it is aborted. */
export function runTuning(
  study: TuningStudy,
  options: RunOptions & { onGeneration?: (progress: number[]) => void },
): Promise<Tuning> {
  const meter = new ProgressMeter(budgetOf(study).games);
  options.onProgress?.(meter.progress);
  return withGamePool(study, options, (playAll) =>
    tune(
      study,
      async (tasks) => {
        const outcomes: Outcome[] = [];
        await playAll(tasks, (outcome, index) => {
          outcomes[index] = outcome;
          options.onProgress?.(meter.countGame());
        });
        options.signal?.throwIfAborted();
        return outcomes;
      },
      options.onGeneration,
    ),
  );
}
