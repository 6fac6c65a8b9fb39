import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import type { GameResult } from '../engine/cli/game-result';
import type { Benchmark, BenchRow } from './benchmark';
import { peerScript } from './formats/widelands-peer';
import { totalOf } from './games';
import { medianOf } from './measure';
import { playSixGames } from './play-games';

interface Course {
  map: string;
  players?: number;
  /** The best of Return to the Roots and Widelands on this map, in building-seconds per CPU second. */
  rival?: number;
  /** Whether the goals for warm games hold here. */
  hasGoals?: boolean;
}

/** Per CPU second. */
const GOALS = { buildingSeconds: 1_000_000, workerSeconds: 4_000_000 };
/** In multiples of the rival's figure, for the first game of a process. */
const COLD_GOAL = 2;
/** In multiples of Widelands' figures, measured in the same run. */
const RACE = { map: 'Rendez-Vous.wmf', goal: 35 };

interface HeadCounts {
  players: { buildings: number; workers: number }[];
}

/** Widelands counts heads only every 30 minutes, and has one building and no workers to each player at first. */
function widelandsRates({ map, players = 2 }: Course): typeof GOALS {
  const output = execFileSync(peerScript('WIDELANDS_SPEED'), [map, `${players}`, '60'], { encoding: 'utf8' });
  const { speed, checkpoints } = JSON.parse(output) as { speed: number; checkpoints: HeadCounts[] };
  const rate = (kind: 'buildings' | 'workers', first: number): number => {
    const [middle, last] = checkpoints
      .slice(-2)
      .map((at) => at.players.reduce((sum, one) => sum + one[kind], 0));
    return (speed * (first + 4 * middle + last)) / 6;
  };
  return { buildingSeconds: rate('buildings', players), workerSeconds: rate('workers', 0) };
}

const COURSES: Course[] = [
  { map: 'Feuertaufe.swd', players: 2, rival: 119_000 },
  { map: 'World8.swd', players: 4, rival: 199_000, hasGoals: true },
  { map: 'bigslaugh2.swd', players: 7, rival: 187_000, hasGoals: true },
  { map: 'Crater.wmf', players: 2, rival: 61_000 },
  { map: 'Rendez-Vous.wmf', players: 4, rival: 28_000 },
  { map: 'Crossing_the_Horizon.wmf', players: 4, rival: 56_000 },
  { map: 'The_Nile.wmf', players: 8, rival: 27_000 },
];

function measure(course: Course, misses: string[]): BenchRow {
  const name = basename(course.map);
  console.error(`Playing ${name}…`);
  const [cold, ...warm] = playSixGames(course.map, course.players);
  const median = (value: (game: GameResult) => number): number => Math.round(medianOf(warm, value));
  const rate = (work: (game: GameResult) => number): number => median((game) => work(game) / game.cpuSeconds);

  const speed = rate((game) => game.buildingSeconds);
  const working = median(
    ({ players }) =>
      (100 * totalOf(players, (p) => p.working)) /
      Math.max(
        1,
        totalOf(players, (p) => p.producers),
      ),
  );
  if (working <= 50) misses.push(`${name} does not count: only ${working}% of producers work at the end`);
  const coldSpeed = Math.round(cold.buildingSeconds / cold.cpuSeconds);
  if (course.hasGoals && coldSpeed < COLD_GOAL * (course.rival ?? 0))
    misses.push(`${name}: the cold game is below ${COLD_GOAL} times the rival`);
  const isRace = name === RACE.map;
  const widelands = isRace && process.env.WIDELANDS_SPEED ? widelandsRates(course) : undefined;
  if (isRace && !widelands) console.error('The race with Widelands is left out. It needs WIDELANDS_SPEED.');
  const leads: number[] = [];
  for (const unit of ['buildingSeconds', 'workerSeconds'] as const) {
    const own = rate((game) => game[unit]);
    if (course.hasGoals && own < GOALS[unit])
      misses.push(`${name} is below ${GOALS[unit]} ${unit} per CPU second`);
    if (widelands) leads.push(own / widelands[unit]);
  }
  if (leads.some((lead) => lead < RACE.goal)) misses.push(`${name} is below ${RACE.goal} times Widelands`);
  return {
    Map: name,
    AIs: cold.players.length,
    Speed: rate((game) => game.gameSeconds),
    'Building-s': speed,
    Cold: coldSpeed,
    '× rival': course.rival === undefined ? '' : Number((speed / course.rival).toFixed(1)),
    'Worker-s': rate((game) => game.workerSeconds),
    '× Widelands, in this run': leads.map((lead) => lead.toFixed(1)).join(' and '),
    'Hand-overs': rate(({ players }) => totalOf(players, (player) => player.handovers)),
    'Buildings per AI': median(
      ({ players }) => totalOf(players, (player) => player.buildings) / players.length,
    ),
    'Working %': working,
  };
}

export const benchmark: Benchmark = {
  title: 'AI games of 60 minutes, per CPU second: the median of games 2 to 6, and the cold first game',
  run({ findMap, sampleMap, wants }) {
    const found = COURSES.flatMap((course) => {
      const map = findMap(course.map);
      return map === undefined ? [] : [{ ...course, map }];
    });
    const misses: string[] = [];
    const courses = found.length > 0 ? found : [{ map: sampleMap }];
    return {
      rows: courses.filter(({ map }) => wants(basename(map))).map((course) => measure(course, misses)),
      misses,
    };
  },
};
