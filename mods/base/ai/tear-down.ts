import { type BuildingInfo, table, tribe } from 'waystead';
import { a, type Behaviour, cells, type Request, type Turn } from './behaviour';
import { isSpare, tearDownOne, wayOut } from './deadlocks';
import {
  entries,
  FOODS,
  GATHERERS,
  MATERIAL_CHAIN,
  RENEWERS,
  SOLDIER_CHAIN,
  TOOL_CHAIN,
  TYPES,
} from './roles';

const T = table('ai/tear-down');
const SIZES = ['small', 'medium', 'large'];
const CHAINS = [...MATERIAL_CHAIN, ...TOOL_CHAIN, ...SOLDIER_CHAIN];
const LUXURIES = TYPES.filter((type) => entries(type.makes).length > 0 && !CHAINS.includes(type));
const ESSENTIAL = CHAINS.filter(
  ({ size, buildable, makes }) =>
    buildable && SIZES.includes(size) && !entries(makes).some(([good]) => FOODS.includes(good)),
);
const GROWS_BACK = GATHERERS.filter(({ gathers }) =>
  gathers.some(({ key }) => RENEWERS.some((type) => type.renews[key])),
);

interface Memory {
  /** By node: the game second since which a building has found nothing to work on. */
  stalledSince: Record<number, number>;
  madeRoomAt: number;
  stuckSince: number | null;
}

/** Frees workers and plots: of what has nothing left to work on, and in a full land of what it can do without. */
export const tearDown: Behaviour<Memory> = {
  name: 'TearDown',
  start: () => ({ stalledSince: {}, madeRoomAt: 0, stuckSince: null }),

  run(turn, { indicators, memory }) {
    clearStalled(turn, memory);
    breakDeadlock(turn, memory);
    if (turn.game.time - memory.madeRoomAt >= T.MAKE_ROOM_SECONDS) {
      indicators.neededBuildings = makeRoom(turn);
      if (indicators.neededBuildings.length > 0) memory.madeRoomAt = turn.game.time;
    }
    return T.SLEEP_SECONDS;
  },
};

function clearStalled({ game, explain }: Turn, memory: Memory): void {
  const before = memory.stalledSince;
  memory.stalledSince = {};
  for (const { node, type, productivity } of game.buildings({ idle: 'nothingInReach' })) {
    if (productivity > T.STALLED_PERCENT) continue;
    const patience = GROWS_BACK.includes(tribe.buildings[type]) ? 'PATIENCE_IF_RENEWED' : 'PATIENCE';
    const since = node in before ? before[node] : game.time;
    if (game.time - since < T[patience]) {
      memory.stalledSince[node] = since;
      continue;
    }
    game.command({ type: 'demolish', node });
    const summary = `tears down ${a(tribe.buildings[type])}, which has nothing in reach`;
    explain(() => ({ summary, node, cells: cells('ai/tear-down', 'STALLED_PERCENT', patience) }));
  }
}

/** Only one that has lasted, since most such waits end by themselves. */
function breakDeadlock(turn: Turn, memory: Memory): void {
  const { time } = turn.game;
  const way = wayOut(turn);
  memory.stuckSince = way ? (memory.stuckSince ?? time) : null;
  if (!way || time - (memory.stuckSince ?? time) < T.DEADLOCK_SECONDS) return;
  tearDownOne(turn, way.type, way.purpose, 'DEADLOCK_SECONDS');
  memory.stuckSince = null;
}

/** The plot goes to the first building of a chain that it cannot do without. */
function makeRoom(turn: Turn): Request[] {
  const {
    survey: { buildings },
    blockers,
  } = turn;
  const sparesFor = ({ size }: BuildingInfo): BuildingInfo[] =>
    TYPES.filter(
      (type) =>
        SIZES.indexOf(type.size) >= SIZES.indexOf(size) &&
        (isSpare(turn, type) || (buildings[type.id] && LUXURIES.includes(type))),
    );
  const crowdedOut = ESSENTIAL.filter(({ id }) => blockers[id]?.lacks === 'space' && !buildings[id]);
  // What is felled and not replanted frees more land than any plot.
  const planter = crowdedOut.length > 0 ? RENEWERS.find((type) => isSpare(turn, type)) : undefined;
  if (planter) {
    tearDownOne(turn, planter, `to clear land for ${a(crowdedOut[0])}`, 'GLUT');
    return [];
  }
  const wanted = crowdedOut.find((type) => sparesFor(type).length > 0);
  if (!wanted) return [];
  const spares = sparesFor(wanted);
  const spare =
    spares.find(({ id }) => buildings[id] !== 1) ??
    spares.find((type) => LUXURIES.includes(type)) ??
    spares[0];
  const node = tearDownOne(turn, spare, `to make room for ${a(wanted)}`, 'GLUT');
  if (node === null) return [];
  Reflect.deleteProperty(blockers, wanted.id);
  return [
    {
      building: wanted.id,
      priority: T.PRIORITY,
      position: node,
      allowNeighborhood: true,
      vital: true,
      aim: 'a chain that had no room',
      cell: 'ai/tear-down.PRIORITY',
    },
  ];
}
