import { basename } from 'node:path';
import { type Report, REPORT_FORMATS } from '../../lab/report/report';
import { tuningStudy } from '../../lab/tuning/tuning-study';
import { InputError } from '../../map/input-error';
import type { Content } from '../../mod/content';
import type { MapLibrary } from '../map-library';
import type { Host } from '../service';
import type { LabApi, LabEvents } from './api';
import { Baselines } from './baselines';
import { deleteTournament, listTournaments, openTournament } from './past-tournaments';
import { LabRequests } from './requests';
import { ResultFolder, writeReport } from './result-folder';
import { gameToReplay, mergeFolders, newResultPath, runTournament, runTuning } from './run-studies';

export function labCalls(
  host: Host,
  events: LabEvents,
  maps: MapLibrary,
  pageContent: () => Promise<Content>,
): LabApi {
  const { home } = host.workspace;
  const baselines = new Baselines(host.editedMod, host.asOpened, home);
  const requests = new LabRequests(host, maps, baselines, pageContent);
  const read = async (id: string): Promise<Report> => mergeFolders([(await openTournament(home, id)).path]);
  let running: AbortController | undefined;

  /** A job takes all cores, so a second would only halve the pace of both. */
  async function asJob<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | null> {
    if (running) throw new InputError('The Lab', 'it is busy; stop its games first');
    const { signal } = (running = new AbortController());
    try {
      return await work(signal);
    } catch (error) {
      if (error === signal.reason) return null;
      throw error;
    } finally {
      running = undefined;
    }
  }

  return {
    labMaps: () => requests.maps(),
    listBaselines: async (own) => (await baselines.list(own)).map(({ id, name }) => ({ id, name })),
    keepBaseline: (own) => baselines.keep(own),

    listTournaments: () => listTournaments(home),
    async planTournament(topic, settings) {
      const study = await requests.study(topic, settings);
      return basename((await ResultFolder.create(await newResultPath(home), study)).path);
    },
    async playTournament(id) {
      await asJob(async (signal) => {
        const folder = await openTournament(home, id);
        const report = await runTournament(folder, await folder.study(), {
          signal,
          onProgress: (progress) => events.labProgress({ ...progress, curve: [] }),
        });
        await writeReport(folder.path, report);
      });
    },
    readTournament: read,
    exportTournament: async (id, format) => REPORT_FORMATS[format](await read(id)),
    deleteTournament: (id) => deleteTournament(home, id),
    async tournamentGame(id, game) {
      const { mods, setup, inputs, end } = await gameToReplay(await openTournament(home, id), game);
      return { mods, setup, inputs, end };
    },

    tuneCells: (cells, goal, settings) =>
      asJob(async (signal) => {
        let curve: number[] = [];
        return runTuning(tuningStudy(await requests.request(settings), cells, goal), {
          signal,
          onGeneration: (progress) => (curve = progress),
          onProgress: (progress) => events.labProgress({ ...progress, curve }),
        });
      }),
    stopLab: () => Promise.resolve(running?.abort()),
  };
}
