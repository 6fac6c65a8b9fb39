import { type Habits, type Scouting, type Survey, table, tribe } from 'waystead';
import { type Behaviour, cells } from './behaviour';
import { WAREHOUSE_IDS } from './roles';

const T = table('ai/explore');

/** With these, each scout picks its own targets from the search map, turn by turn. */
export const SCOUT_HABITS: Habits = {
  claimRadius: Math.round(T.CLAIM_RADIUS),
  farSteps: Math.round(T.FAR_STEPS),
  slack: Math.round(T.VALUE_SLACK),
  unknownWeight: T.UNKNOWN_WEIGHT,
  range: Math.round(T.RANGE),
  visitsHuts: T.VISIT_HUTS > 0,
};

interface Memory {
  /** The scouts that have been told to explore. */
  sent: number[];
  isDone: boolean;
}

/** Keeps as many scouts out as the unexplored land is worth, and calls them home when none is left. */
export const explore: Behaviour<Memory> = {
  name: 'Explore',
  uses: 'scouts',
  start: () => ({ sent: [], isDone: false }),

  run({ game, survey, home, explain }, { indicators, memory, units }) {
    const scouting = game.scouting();
    const stopped = scouting.scouts.filter(
      ({ number, order }) => order === 'wait' && memory.sent.includes(number),
    );
    for (const { number } of stopped) game.command({ type: 'recallScout', scout: number });
    memory.isDone ||= stopped.length > 0;
    indicators.scoutsWanted = indicators.desiredNumberOfUnits = memory.isDone ? 0 : scoutsWanted(scouting);
    indicators.obstacles = [];
    if (memory.isDone) return scouting.scouts.length > 0 ? T.SLEEP_SECONDS : Infinity;

    const mayTrain = strongholds(survey) >= T.LEAST_STRONGHOLDS;
    for (let count = scouting.scouts.length; mayTrain && count < units; count++) {
      const refusal = game.command({ type: 'trainScout', node: home });
      if (refusal === null) continue;
      indicators.obstacles.push(`wants a scout: ${refusal}`);
      break;
    }
    for (const { number, node } of game
      .scouting()
      .scouts.filter((scout) => !memory.sent.includes(scout.number))) {
      game.command({ type: 'explore', scout: number, habits: SCOUT_HABITS });
      memory.sent.push(number);
      explain(() => ({
        summary: `sends out scout ${number}, as ${Math.round(scouting.unexploredShare * 100)}% of the map is unexplored`,
        node,
        cells: cells('ai/explore', 'BASE_SCOUTS', 'LEAST_STRONGHOLDS', 'CLAIM_RADIUS', 'FAR_STEPS', 'RANGE'),
      }));
    }
    return T.SLEEP_SECONDS;
  },
};

function scoutsWanted({ area, unexploredShare }: Scouting): number {
  const largeness = Math.max(
    0,
    Math.min(1, (area - T.SMALL_AREA) / Math.max(1, T.LARGE_AREA - T.SMALL_AREA)),
  );
  const sizeValue = T.SMALL_SIZE_VALUE + largeness * (T.LARGE_SIZE_VALUE - T.SMALL_SIZE_VALUE);
  return Math.round(T.BASE_SCOUTS + unexploredShare * sizeValue);
}

/** Warehouses that hold land are among the outposts already. */
function strongholds({ outposts, buildings, unfinished }: Survey): number {
  const towns = WAREHOUSE_IDS.filter((id) => tribe.buildings[id].territory === 0);
  return towns.reduce((sum, id) => sum + (buildings[id] ?? 0) - (unfinished[id] ?? 0), outposts);
}
