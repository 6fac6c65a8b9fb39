import { table, tribe } from 'waystead';
import { a, type Behaviour, cells, type Turn } from './behaviour';
import { tearDownOne, wayOut } from './deadlocks';
import { makeRoom } from './make-room';
import { GATHERERS, RENEWERS } from './roles';

const T = table('ai/tear-down');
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
