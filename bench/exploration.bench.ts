import { basename } from 'node:path';
import type { Match } from '../engine/lab/match';
import { isWalkable } from '../engine/map/build-space';
import { NONE } from '../engine/map/lattice';
import { execute } from '../engine/sim/commands/execute';
import type { Game } from '../engine/sim/game';
import { hasExplored } from '../engine/sim/land/vision';
import { createDice, pick } from '../engine/sim/random';
import { defaultHabits } from '../engine/sim/scouting/exploring';
import { isNomad } from '../engine/sim/scouting/nomads';
import { minutes, seconds } from '../engine/sim/time';
import { meanOf } from '../engine/util/numbers';
import type { Benchmark, BenchRow } from './benchmark';
import { type Arena, openArena, playUntil, startMatch } from './games';

const STARTS_COMPARED = 2;
const SCOUTS = 3;
const SCOUTING_MINUTES = 5;
const HOME_STEPS = 30;
const SETTLING_MINUTES = 5;

/** What a scout could see from anywhere that it can walk to. Open sea and the like are not. */
function seeableFrom(game: Game, start: number): Set<number> {
  const { SCOUT_VISION } = game.settings.scouting;
  const seeable = new Set<number>();
  game.search.find(start, Infinity, (node) => {
    if (isWalkable(game.ground, node) && game.lattice.distance(start, node) <= HOME_STEPS + SCOUT_VISION)
      for (const near of game.lattice.disc(node, SCOUT_VISION)) seeable.add(near);
    return false;
  });
  return seeable;
}

/** The mean over the starts, each alone on the map, of the nodes near home that its scouts have not seen. */
async function unexploredNearHome(
  arena: Arena,
  usesSearchMap: boolean,
): Promise<{ all: number; seeable: number }> {
  const counts: { all: number; seeable: number }[] = [];
  for (const seat of arena.seats) {
    const match = await startMatch(arena, { seats: [{ ...seat, ai: null }] });
    const { game } = match;
    const { start } = game.state.players[0];
    const habits = { ...defaultHabits(game), ...(usesSearchMap ? {} : { farSteps: 0 }) };
    for (let scout = 1; scout <= SCOUTS; scout++) {
      execute(game, 0, { type: 'trainScout', node: start });
      execute(game, 0, { type: 'explore', scout, habits });
    }
    match.runUntil(minutes(SCOUTING_MINUTES));
    const unexplored = game.lattice.disc(start, HOME_STEPS).filter((node) => !hasExplored(game, 0, node));
    const seeable = seeableFrom(game, start);
    counts.push({ all: unexplored.length, seeable: unexplored.filter((node) => seeable.has(node)).length });
  }
  return { all: meanOf(counts.map(({ all }) => all)), seeable: meanOf(counts.map(({ seeable }) => seeable)) };
}

/** Just before the AIs would choose, each wagon is sent to any place that it has seen and can settle on. */
function settleAtRandom(match: Match): void {
  const { game } = match;
  const dice = createDice(1, NONE);
  match.runUntil(seconds(game.settings.scouting.TURN_SECONDS) - 1);
  for (const { index, start } of game.state.players) {
    const seen = game.lattice.disc(start, HOME_STEPS).filter((node) => hasExplored(game, index, node));
    for (let tries = 0; tries < seen.length; tries++)
      if (execute(game, index, { type: 'settle', node: pick(dice, seen) }) === null) break;
  }
}

/** The mean over the starts, each alone on the map, since the luck of a war would drown what the site gives. */
async function buildingsAfterAnHour(arena: Arena, atRandom: boolean): Promise<number> {
  const counts: number[] = [];
  for (const seat of arena.seats) {
    const match = await startMatch(arena, { start: 'nomad', seats: [seat] });
    if (atRandom) settleAtRandom(match);
    counts.push(playUntil(match, 60).report()[0].buildings);
  }
  return meanOf(counts);
}

async function measure(full: Arena, misses: string[]): Promise<BenchRow> {
  const name = basename(full.mapFile);
  const match = await startMatch(full, { start: 'nomad' });
  const isAnyNomad = (): boolean => match.game.state.players.some(isNomad);
  while (isAnyNomad() && match.time < minutes(SETTLING_MINUTES)) match.runUntil(match.time + seconds(1));
  if (isAnyNomad()) misses.push(`${name}: an AI has not settled in ${SETTLING_MINUTES} minutes`);
  const arena = { ...full, seats: full.seats.slice(0, STARTS_COMPARED) };
  const withMap = await unexploredNearHome(arena, true);
  const locally = await unexploredNearHome(arena, false);
  return {
    Map: name,
    'All settled, s': match.time / seconds(1),
    'Buildings, site worth': await buildingsAfterAnHour(arena, false),
    'Buildings, random': await buildingsAfterAnHour(arena, true),
    'Unexplored, search map': withMap.all,
    'Unexplored, local': locally.all,
    'Seeable, search map': withMap.seeable,
    'Seeable, local': locally.seeable,
  };
}

export const benchmark: Benchmark = {
  title: `Nomad starts after 60 minutes, and what ${SCOUTS} scouts leave within ${HOME_STEPS} steps after ${SCOUTING_MINUTES}`,
  async run({ content, maps, sampleMap }) {
    const misses: string[] = [];
    const rows: BenchRow[] = [];
    for (const file of maps.length > 0 ? maps : [sampleMap]) {
      const arena = await openArena(content, file);
      if (arena.seats.length > 0) rows.push(await measure(arena, misses));
    }
    const columns = Object.keys(rows[0]).slice(1);
    const means = columns.map(
      (column) => Math.round(10 * meanOf(rows.map((row) => Number(row[column])))) / 10,
    );
    const [, withWorth, atRandom, , , withMap, locally] = means;
    if (withWorth <= atRandom) misses.push('site worth does no better than settling at random');
    if (withMap * 2 > locally)
      misses.push('the search map leaves more than half of the seeable nodes that local exploring leaves');
    rows.push({ Map: 'Mean', ...Object.fromEntries(columns.map((column, at) => [column, means[at]])) });
    return { rows, misses };
  },
};
