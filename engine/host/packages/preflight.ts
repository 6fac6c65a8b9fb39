import type { MatchSetup } from '../../lab/match-types';
import { mapsIn, readModMap, setUpScenario } from '../../lab/scenario/sources';
import { defaultSeats } from '../../lab/seats';
import type { Content, ModFiles, Place } from '../../mod/content';
import type { Problem } from '../../mod/lint/problem';
import { loadContent } from '../../mod/load-content';
import { withDependencies } from '../../mod/package/with-dependencies';
import { entriesOf } from '../../mod/scenario/find';
import { minutes as toTicks } from '../../sim/time';
import { SAMPLE_MAP } from '../install-paths';
import { readMapFile } from '../map-files';
import { compileQuickJs } from '../quickjs';
import { WatchedWorker } from '../watchdog/watched-worker';
import type { CheckReport } from './api';
import { inThread, type Job } from './job';
import type { GameCheck, PreflightJob, PreflightMessage } from './preflight-worker';

interface Trial {
  name: string;
  place: Place;
  content: Content;
  setUp: () => MatchSetup;
}

/** Each scenario of the last mod. A mod without one gets a plain game, with its own map, tribes and AIs if it has any. */
async function trialsOf(sources: ModFiles[]): Promise<Trial[]> {
  const mod = sources[sources.length - 1];
  const all = loadContent(sources);
  const scenarios = entriesOf(mod, all.scenarios);
  if (scenarios.length > 0) {
    const mods = withDependencies(mod, sources);
    const content = loadContent(mods);
    return scenarios.map(({ id, name, place, lastOverride }) => ({
      name,
      place: lastOverride ?? place,
      content,
      setUp: () => setUpScenario(mods, content, id, { standIn: content.ais.at(0)?.id }),
    }));
  }
  const ownFirst = {
    tribes: [...entriesOf(mod, all.tribes), ...all.tribes],
    ais: [...entriesOf(mod, all.ais), ...all.ais],
  };
  const [mapFile] = mapsIn(mod);
  const own = mapFile ? readModMap(sources, all, mapFile) : undefined;
  const map = own && defaultSeats(own, all).length > 0 ? own : (await readMapFile(SAMPLE_MAP, all)).map;
  const setup: MatchSetup = {
    mapFile: map.info.name,
    map,
    seats: defaultSeats(map, ownFirst),
    seed: 1,
    start: 'headquarters',
    router: 'table',
  };
  return [
    {
      name: `A game on ${map.info.name}`,
      place: { file: `${mod.root}/mod.json`, line: 1 },
      content: all,
      setUp: () => setup,
    },
  ];
}

/** Lets AIs play each game twice: straight, and saved and reloaded halfway. Both must end on the same hash. */
export async function playPreflight(sources: ModFiles[], minutes: number, job: Job): Promise<CheckReport> {
  const trials = await trialsOf(sources);
  const quickJs = await compileQuickJs();
  const report: CheckReport = { problems: [], games: [] };
  for (const [at, { name, place, content, setUp }] of trials.entries()) {
    const game: PreflightJob = {
      content,
      setup: setUp(),
      quickJs,
      history: { from: null, upcoming: [] },
      end: toTicks(minutes),
    };
    const { hash, reloadedHash, scriptErrors } = await inThread<GameCheck>(job, (resolve, failure) => {
      const worker = new WatchedWorker<PreflightJob, PreflightMessage>('preflight-worker.cjs', () => game, {
        message: (told) =>
          'share' in told
            ? job.progress?.(`Playing “${name}”`, (at + told.share) / trials.length)
            : resolve(told),
        failure,
      });
      return () => worker.end();
    });
    report.games.push({ name, hash, reloadedHash });
    const fault = (where: Place, message: string, suggestion: string): Problem => ({
      severity: 'error',
      ...where,
      message,
      suggestion,
    });
    for (const { file, line, message } of scriptErrors)
      report.problems.push(fault({ file, line }, message, `It happened in “${name}”; play that to see how.`));
    if (scriptErrors.length === 0 && hash !== reloadedHash)
      report.problems.push(
        fault(
          place,
          `“${name}” plays on differently after it is saved and loaded`,
          'A script keeps something that a save does not hold, such as a variable in a closure. Keep it in memory, or in a scenario’s variables.',
        ),
      );
  }
  return report;
}
