import { type BuildingInfo, table, tribe } from 'waystead';
import { a, cells, type Turn } from './behaviour';
import { entries, HARVESTS, makersOf, TOOLS, TYPES } from './roles';

const T = table('ai/tear-down');
const TOOL_MAKERS = makersOf(TOOLS).filter(({ crew }) => crew.length > 0);

/** Whether it only adds to a glut. */
export function isSpare(
  { survey: { buildings, resting, stock } }: Turn,
  { id, makes }: BuildingInfo,
): boolean {
  if (!buildings[id]) return false;
  const goods = id in HARVESTS ? HARVESTS[id] : entries(makes).map(([good]) => good);
  if (goods.length === 0) return false;
  return (resting[id] ?? 0) > 1 || goods.every((good) => (stock[good] ?? 0) >= T.GLUT);
}

/** The youngest of a type. Null if none is left, since the survey is from the start of the turn. */
export function tearDownOne(
  { game, explain }: Turn,
  type: BuildingInfo,
  purpose: string,
  row: string,
): number | null {
  const node = game.buildings({ types: [type.id] }).at(-1)?.node;
  if (node === undefined || game.command({ type: 'demolish', node }) !== null) return null;
  explain(() => ({ summary: `tears down ${a(type)} ${purpose}`, node, cells: cells('ai/tear-down', row) }));
  return node;
}

/** A building to give up for its people, where nothing else would ever free any. */
export function wayOut(turn: Turn): { type: BuildingInfo; purpose: string } | undefined {
  const { game, survey } = turn;
  const { buildings, starved, lacking, stock, people, housing } = survey;
  // Only its own worker could make the tool that he lacks.
  const unmanned = TOOL_MAKERS.find(
    ({ id, crew }) =>
      lacking[crew[0]] &&
      starved[id] &&
      game.buildings({ types: [id], idle: 'noWorker' }).length === buildings[id],
  );
  const rival =
    unmanned &&
    TYPES.find(
      (type) => buildings[type.id] && !TOOL_MAKERS.includes(type) && type.crew[0] === unmanned.crew[0],
    );
  if (rival) return { type: rival, purpose: `to free its worker for ${a(unmanned)}` };
  // The next house needs a carrier and a builder, and nobody is born until it stands.
  const isFull = people >= (housing ?? Infinity) && lacking[tribe.settler] && !stock[tribe.settler];
  const spare = isFull ? TYPES.find((type) => isSpare(turn, type)) : undefined;
  return spare && { type: spare, purpose: 'to free the carriers on its road' };
}
