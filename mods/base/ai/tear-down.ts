import { type BuildingInfo, table, tribe } from 'waystead';
import { a, type Behaviour, cells, type Turn } from './behaviour';
import { entries, GATHERERS, RENEWERS, TYPES } from './roles';

const T = table('ai/tear-down');
const SIZES = ['small', 'medium', 'large'];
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

  run(turn, { memory }) {
    clearStalled(turn, memory);
    if (turn.game.time - memory.madeRoomAt >= T.MAKE_ROOM_SECONDS && makeRoom(turn))
      memory.madeRoomAt = turn.game.time;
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

function makeRoom({ game, survey, blockers, explain }: Turn): boolean {
  const wanted = TYPES.find(
    ({ id, size }) => blockers[id]?.lacks === 'space' && !survey.buildings[id] && SIZES.includes(size),
  );
  if (!wanted) return false;
  const isGlutted = ({ makes }: BuildingInfo): boolean =>
    entries(makes).length > 0 && entries(makes).every(([good]) => (survey.stock[good] ?? 0) >= T.GLUT);
  const spare = TYPES.find(
    (type) =>
      SIZES.indexOf(type.size) >= SIZES.indexOf(wanted.size) &&
      (survey.buildings[type.id]?.total ?? 0) > 1 &&
      isGlutted(type),
  );
  const node = spare && game.buildings({ types: [spare.id] }).at(-1)?.node;
  if (!spare || node === undefined) return false;
  game.command({ type: 'demolish', node });
  Reflect.deleteProperty(blockers, wanted.id);
  const summary = `tears down ${a(spare)}, whose wares pile up, to make room for ${a(wanted)}`;
  explain(() => ({ summary, node, cells: cells('ai/tear-down', 'GLUT') }));
  return true;
}
