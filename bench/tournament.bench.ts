import { ResultFolder } from '../engine/host/lab/result-folder';
import { runTournament } from '../engine/host/lab/run-studies';
import { readShippedMods } from '../engine/host/shipped-mods';
import type { Study } from '../engine/lab/tournament/sources';
import { tournamentStudy } from '../engine/lab/tournament/studies';
import type { Benchmark } from './benchmark';
import { onSmallMaps } from './lab-maps';
import { inScratchFolder, medianOf } from './measure';

const SCALING = { games: 400, minutes: 60, goal: 1.8 };
const MEMORY = { games: 500, minutes: 10, mostGrowth: 1.15 };

/** `megabytes` has the process's memory after each game. */
const run = (
  study: Study,
  jobs: number,
): Promise<{ seconds: number; results: string; megabytes: number[] }> =>
  inScratchFolder(async (path) => {
    const megabytes: number[] = [];
    const start = performance.now();
    const { results } = await runTournament(await ResultFolder.create(path, study), study, {
      jobs,
      onProgress: () => megabytes.push(process.memoryUsage.rss() / 2 ** 20),
    });
    return { seconds: (performance.now() - start) / 1000, results: JSON.stringify(results), megabytes };
  });

export const benchmark: Benchmark = {
  title: 'Tournaments: two cores against one, and memory over 500 games',
  async run() {
    const mods = await readShippedMods();
    const { megabytes } = await run(tournamentStudy(onSmallMaps(mods, MEMORY.games, MEMORY.minutes)), 2);
    const [early, late] = [100, 400].map((from) =>
      medianOf(megabytes.slice(from, from + 100), (value) => value),
    );
    const study = tournamentStudy(onSmallMaps(mods, SCALING.games, SCALING.minutes));
    const [one, two] = [await run(study, 1), await run(study, 2)];
    const speedUp = one.seconds / two.seconds;
    return {
      rows: [
        { Measure: `${SCALING.games} games on one job, seconds`, Result: Math.round(one.seconds) },
        { Measure: 'On two jobs', Result: Math.round(two.seconds) },
        { Measure: 'Speed-up', Result: Number(speedUp.toFixed(2)) },
        { Measure: 'MB during games 100 to 200', Result: Math.round(early) },
        { Measure: 'MB during games 400 to 500', Result: Math.round(late) },
      ],
      misses: [
        ...(speedUp < SCALING.goal ? [`two cores give less than ${SCALING.goal} times one`] : []),
        ...(one.results === two.results ? [] : ['the results depend on the number of jobs']),
        ...(late > early * MEMORY.mostGrowth ? ['memory grows with the games'] : []),
      ],
    };
  },
};
