import { basename } from 'node:path';
import type { GameResult } from '../engine/cli/game-result';
import type { Benchmark, BenchRow } from './benchmark';
import { totalOf } from './games';
import { medianOf, playSixGames } from './play-games';

interface Course {
  map: string;
  players?: number;
  /** The best of Return to the Roots and Widelands on this map, in building-seconds per CPU second. */
  rival?: number;
  goal?: number;
}

const COURSES: Course[] = [
  { map: 'Feuertaufe.swd', players: 2, rival: 119_000, goal: 400_000 },
  { map: 'World8.swd', players: 4, rival: 199_000, goal: 400_000 },
  { map: 'bigslaugh2.swd', players: 7, rival: 187_000, goal: 400_000 },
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
  if (speed < (course.goal ?? 0))
    misses.push(`${name} is below ${course.goal} building-seconds per CPU second`);
  return {
    Map: name,
    AIs: cold.players.length,
    Speed: rate((game) => game.gameSeconds),
    'Building-s': speed,
    Cold: Math.round(cold.buildingSeconds / cold.cpuSeconds),
    '× rival': course.rival === undefined ? '' : Number((speed / course.rival).toFixed(1)),
    'Worker-s': rate((game) => game.workerSeconds),
    'Hand-overs': rate(({ players }) => totalOf(players, (player) => player.handovers)),
    'Buildings per AI': median(
      ({ players }) => totalOf(players, (player) => player.buildings) / players.length,
    ),
    'Working %': working,
  };
}

export const benchmark: Benchmark = {
  title: 'AI games of 60 minutes, per CPU second: the median of games 2 to 6, and the cold first game',
  run({ findMap, sampleMap }) {
    const found = COURSES.flatMap((course) => {
      const map = findMap(course.map);
      return map === undefined ? [] : [{ ...course, map }];
    });
    const misses: string[] = [];
    const courses = found.length > 0 ? found : [{ map: sampleMap }];
    return { rows: courses.map((course) => measure(course, misses)), misses };
  },
};
