import { homeFolder } from '../../host/install-paths';
import { ResultFolder } from '../../host/lab/result-folder';
import { newResultPath } from '../../host/lab/run-studies';
import { lastPackageOf } from '../../host/packages/last-package';
import { readMod, readShippedMods } from '../../host/shipped-mods';
import { type Baseline, changeStudy } from '../../lab/tournament/change-study';
import { entrantAt, roundRobin } from '../../lab/tournament/line-ups';
import type { Entrant } from '../../lab/tournament/plan';
import type { Study } from '../../lab/tournament/sources';
import { fairnessStudy, tournamentStudy } from '../../lab/tournament/studies';
import { notesOnMaps } from '../../lab/tournament/wording';
import type { Content, ModFiles } from '../../mod/content';
import { readManifest } from '../../mod/mod-order';
import type { PlayerSpec } from '../option-values';
import { printAside } from '../output';
import { playAndReport } from './folders';
import { requestOf, type StudyOptions } from './request';

export interface TournamentOptions extends StudyOptions {
  players?: number;
  player?: PlayerSpec[];
  roundRobin?: 'tribes' | 'ais';
}

export interface CompareOptions extends StudyOptions {
  against?: string;
  map?: string[];
}

export async function tournament(maps: string[], options: TournamentOptions): Promise<void> {
  const request = await requestOf(maps, options);
  await run(tournamentStudy(request, lineUpsOf(request.content, options)), options);
}

export async function fair(map: string, options: StudyOptions): Promise<void> {
  await run(fairnessStudy(await requestOf([map], options)), options);
}

export async function compare(mod: string, options: CompareOptions): Promise<void> {
  const request = await requestOf(options.map, options, mod);
  await run(changeStudy(request, await baselineOf(request.mods, options.against)), options);
}

function lineUpsOf(content: Content, options: TournamentOptions): Entrant[][] | undefined {
  if (options.roundRobin) return roundRobin(content, options.roundRobin);
  const length = options.player?.length ?? options.players;
  if (length === undefined) return undefined;
  return [
    Array.from({ length }, (_, index) => ({ ...entrantAt(content, index), ...options.player?.[index] })),
  ];
}

/** The changed mod is the last. */
async function baselineOf(mods: ModFiles[], against: string | undefined): Promise<Baseline> {
  const others = mods.slice(0, -1);
  const { id } = readManifest(mods[mods.length - 1]);
  if (against !== undefined) {
    const earlier = await readMod(against);
    const { name, version } = readManifest(earlier);
    return { name: `${name} ${version}`, mods: [...others, earlier] };
  }
  const packed = await lastPackageOf(homeFolder(), id);
  if (packed) return { name: `its last package, ${packed.manifest.version}`, mods: [...others, packed.mod] };
  const shipped = (await readShippedMods()).find((mod) => readManifest(mod).id === id);
  if (shipped) return { name: 'the shipped version', mods: [...others, shipped] };
  return { name: 'the game without it', mods: others };
}

async function run(study: Study, options: StudyOptions): Promise<void> {
  const folder = await ResultFolder.create(options.out ?? (await newResultPath(homeFolder())), study);
  if (options.out === undefined) printAside(`The games are kept in ${folder.path}`);
  for (const note of notesOnMaps(study.plan)) printAside(note);
  await playAndReport(folder, study, options);
}
