import { type Garrison, table } from 'waystead';
import { isBlocked, type Request, type Turn } from './behaviour';
import { CLAIMANT_IDS, OUTPOSTS } from './roles';

const T = table('ai/wage-war');
const ROOMIEST_FIRST = [...OUTPOSTS].sort((one, other) => other.garrison - one.garrison);

/** Moves the soldiers that expansion can spare to the outposts nearest an enemy or a lair. Returns the garrisons. */
export function holdFront({ game, survey, orders, selves }: Turn): Garrison[] {
  const garrisons = game.garrisons(orders.target);
  const forExpansion = selves.Expand?.units ?? 0;
  let spare = survey.soldiers - survey.outposts - survey.unmanned - forExpansion - Math.round(T.HOME_GUARD);
  for (const { node, room, wanted, atFront, nearLair, trains } of garrisons) {
    const extra = atFront || nearLair ? Math.max(0, Math.min(room - 1, spare)) : 0;
    spare -= extra;
    if (wanted !== 1 + extra) game.command({ type: 'setGarrison', node, soldiers: 1 + extra });
    // Ranks are wasted on a soldier who stays in the rear.
    if (trains === !atFront) game.command({ type: 'pause', node, paused: !atFront });
  }
  return garrisons;
}

/** Soldiers attack only from outposts, and only what they see: so idle soldiers need a large post on the border. */
export function frontPost(turn: Turn, front: Garrison[]): Request[] {
  const { survey, orders, stance } = turn;
  const isBlind = front.every(({ stepsToEnemy }) => stepsToEnemy === null);
  const hasIdleSoldiers = survey.spareSoldiers >= T.HOME_GUARD + (isBlind ? 1 : T.IDLE_SOLDIERS);
  const isFull = front.every(({ room, wanted }) => wanted === room);
  const type = ROOMIEST_FIRST.find(({ id, buildable }) => !isBlocked(turn, id) && (buildable || !isBlind));
  if (
    front.length === 0 ||
    !type ||
    !hasIdleSoldiers ||
    !isFull ||
    ROOMIEST_FIRST.slice(0, -1).some(({ id }) => survey.unfinished[id])
  )
    return [];

  const row = stance === 'expand' ? 'FRONT_POST_PRIORITY' : 'FRONT_POST_PRIORITY_AT_WAR';
  const request = { building: type.id, priority: T[row], aim: 'the front', cell: `ai/wage-war.${row}` };
  const near = orders.target ?? front[0].node;
  if (!type.buildable) return [{ ...request, position: near, allowNeighborhood: true }];
  const reach = type.territory;
  const terms = [
    {
      feature: { land: 'enemy' as const },
      reach,
      weight: T.FRONT_WEIGHT,
      enough: reach * reach,
      atLeast: reach,
      cell: 'ai/wage-war.FRONT_WEIGHT',
    },
    { feature: { buildings: CLAIMANT_IDS }, reach: T.FRONT_SPACING, weight: 0, enough: 1, atMost: 0 },
  ];
  return [{ ...request, terms, toward: near }];
}
