import { strToU8 } from 'fflate';
import { writeNativeMap } from '../../formats/native/write-native';
import { drawPicture } from '../../formats/picture/write-picture';
import { ROW_HEIGHT } from '../../formats/triangle-at';
import { InputError } from '../../map/input-error';
import type { MapData } from '../../map/map-data';
import { compileRules } from '../../mod/compile/compile-rules';
import type { Content, ModFiles } from '../../mod/content';
import { surveyOf } from '../../survey/analysis/survey';
import { Waterways } from '../../survey/analysis/waterways';
import { listed } from '../../util/words';
import { MAX_PLAYERS } from '../match-types';
import { MAX_LINE_UPS, MAX_MAPS } from './limits';
import { entrantAt, withEachTribe } from './line-ups';
import { type Entrant, type GameRules, type Plan, type PlanMap, planSchema } from './plan';
import { portableMods, type Study } from './sources';

const PICTURE_SIDE = 440;

export interface NamedMap {
  /** For messages. */
  file: string;
  name: string;
  map: MapData;
}

/** What every kind of study is made from. */
export interface Request extends GameRules {
  games: number;
  mods: ModFiles[];
  /** The mods, loaded. The maps index it. */
  content: Content;
  /** The ids of the shipped mods, which an answer need not name. */
  shipped: string[];
  maps: NamedMap[];
}

/** Without line-ups, every start is filled. */
export function tournamentStudy(request: Request, lineUps?: Entrant[][]): Study {
  const { content, maps } = request;
  const title = listed(
    maps.length > 3 ? [maps[0].name, `${maps.length - 1} more maps`] : maps.map(({ name }) => name),
  );
  if (lineUps) return studyOf(request, { title, question: null, lineUps });
  const most = Math.max(1, ...maps.map(({ map }) => startCount(map)));
  const everybody = Array.from({ length: most }, (_, index) => entrantAt(content, index));
  return studyOf(request, { title, question: null, lineUps: [everybody] }, 1);
}

/** Of the request's first map. */
export function fairnessStudy(request: Request): Study {
  const [{ name, map }] = request.maps;
  const players = Array.from({ length: Math.max(2, startCount(map)) }, () => entrantAt(request.content, 0));
  const lineUps = withEachTribe(playableIn(request), players);
  return studyOf(request, { title: `Is ${name} fair?`, question: { kind: 'fairness' }, lineUps });
}

/** Leaves out the tribes that cannot begin as the request asks. */
export function playableIn({
  content,
  start,
}: Pick<Request, 'content' | 'start'>): Pick<Content, 'tribes' | 'ais'> {
  return { ais: content.ais, tribes: content.tribes.filter(({ wagon }) => start !== 'nomad' || wagon) };
}

export const startCount = ({ starts }: MapData): number =>
  Math.min(MAX_PLAYERS, starts.filter((node) => node >= 0).length);

/** Throws an InputError for what would fail in every game. Each map needs `seats` starts. */
export function studyOf(
  request: Request,
  { title, question, lineUps }: Pick<Plan, 'title' | 'question' | 'lineUps'>,
  seats = Math.max(...lineUps.map(({ length }) => length)),
): Study {
  const { content, mods, shipped, maps, games, seed, minutes, start, router } = request;
  if (maps.length === 0 || maps.length > MAX_MAPS)
    throw new InputError(title, `choose 1 to ${MAX_MAPS} maps`);
  if (lineUps.length === 0 || lineUps.length > MAX_LINE_UPS)
    throw new InputError(title, `there are ${lineUps.length} line-ups; it takes 1 to ${MAX_LINE_UPS}`);
  compileRules(content);
  const namesOf = (section: 'tribes' | 'ais', key: 'tribe' | 'ai'): Record<string, string> =>
    Object.fromEntries(
      lineUps.flat().map(({ [key]: id }) => [id, nameIn(content, section, id, maps[0].file)]),
    );
  const most = Math.max(...lineUps.map(({ length }) => length));
  const { data: plan, error } = planSchema.safeParse({
    ...{ title, question, lineUps, games, seed, minutes, start, router },
    maps: maps.map((named) => describeMap(named, content, seats, most)),
    mods: content.mods.filter(({ id }) => !shipped.includes(id)).map(({ name }) => name),
    names: { tribes: namesOf('tribes', 'tribe'), ais: namesOf('ais', 'ai') },
  } satisfies Plan);
  if (!plan) throw new InputError(title, `${error.issues[0].path.join('.')}: ${error.issues[0].message}`);
  return {
    plan,
    sources: {
      versions: [portableMods(mods)],
      maps: maps.map(({ map }) => strToU8(writeNativeMap({ ...map, origin: undefined }, content))),
    },
    pictures: maps.map(({ map }) => {
      const scale = PICTURE_SIDE / Math.max(map.width, map.height * ROW_HEIGHT);
      const [width, height] = [map.width, map.height * ROW_HEIGHT].map((side) => Math.ceil(side * scale));
      return drawPicture({ ...map, starts: [] }, content, width, height);
    }),
  };
}

export function nameIn(content: Content, section: 'tribes' | 'ais', id: string, file: string): string {
  const entry = content[section].find((known) => known.id === id);
  if (entry) return entry.name;
  const ids = content[section].map((known) => known.id).join(', ');
  throw new InputError(file, `there is no ${section === 'ais' ? 'AI' : 'tribe'} "${id}"; choose from ${ids}`);
}

function describeMap({ file, name, map }: NamedMap, content: Content, least: number, most: number): PlanMap {
  const survey = surveyOf(map, content, content.profiles[0]);
  if (survey.starts.length < least)
    throw new InputError(file, `has start positions for ${survey.starts.length}, not for ${least} players`);
  const starts = survey.starts.slice(0, most);
  const waterways = new Waterways({ ...survey, starts });
  const [byLand, bySea] = [false, true].map((ships) => waterways.groups({ ships, ferries: ships }).length);
  const apart = bySea < byLand ? 'ships' : byLand > 1 ? 'wholly' : null;
  return { name, width: map.width, height: map.height, starts, apart };
}
