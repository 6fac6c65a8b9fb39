import { type BuildingInfo, table, tribe } from 'waystead';
import { a, type Behaviour, cells, type Request, type Turn } from './behaviour';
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
const ESSENTIAL = [...MATERIAL_CHAIN, ...TOOL_CHAIN, ...SOLDIER_CHAIN].filter(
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
}

/** Frees workers and plots: of what has nothing left to work on, and in a full land of what only adds to a glut. */
export const tearDown: Behaviour<Memory> = {
  name: 'TearDown',
  start: () => ({ stalledSince: {}, madeRoomAt: 0 }),

  run(turn, { indicators, memory }) {
    clearStalled(turn, memory);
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

/** The plot goes to the first building of a chain that it cannot do without. */
function makeRoom({ game, survey: { buildings, resting, stock }, blockers, explain }: Turn): Request[] {
  const isSpare = ({ id, makes }: BuildingInfo): boolean => {
    if (!buildings[id] || entries(makes).length === 0) return false;
    return (resting[id] ?? 0) > 1 || entries(makes).every(([good]) => (stock[good] ?? 0) >= T.GLUT);
  };
  const sparesFor = ({ size }: BuildingInfo): BuildingInfo[] =>
    TYPES.filter((type) => SIZES.indexOf(type.size) >= SIZES.indexOf(size) && isSpare(type));
  const wanted = ESSENTIAL.find(
    (type) => blockers[type.id]?.lacks === 'space' && !buildings[type.id] && sparesFor(type).length > 0,
  );
  if (!wanted) return [];
  const spares = sparesFor(wanted);
  const spare = spares.find(({ id }) => buildings[id] !== 1) ?? spares[0];
  // The survey is from the start of the turn, so the last of them may be gone already.
  const node = game.buildings({ types: [spare.id] }).at(-1)?.node;
  if (node === undefined) return [];
  game.command({ type: 'demolish', node });
  Reflect.deleteProperty(blockers, wanted.id);
  const summary = `tears down ${a(spare)}, whose wares pile up, to make room for ${a(wanted)}`;
  explain(() => ({ summary, node, cells: cells('ai/tear-down', 'GLUT') }));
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
