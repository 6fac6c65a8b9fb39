import { NONE } from '../../map/lattice';
import type { Decision } from '../../script/decisions';
import { tribeOf } from '../../sim/game';
import { buildingAt } from '../../sim/land/structures';
import type { Building, NoticeKind } from '../../sim/state';
import type { Match } from '../match';
import { type Headline, isSameDecision } from './decision-log';
import type { Records } from './records';

/** A game that is being watched, with the way into its past. */
export interface Watched {
  match: Match;
  records: Records;
  /** A match of its own that stands at an earlier tick of the same run, and knows the inputs that follow. */
  matchAt(tick: number): Promise<Match>;
}

/** How a building came to be. `silent` is by a script that gave no reason, and `forgotten` cannot be replayed. */
export type Origin = 'decision' | 'start' | 'human' | 'captured' | 'hut' | 'silent' | 'forgotten';

export interface BuildingStory {
  node: number;
  owner: number;
  type: number;
  placedAt: number;
  origin: Origin;
  decision: Decision | null;
}

const NOTICED: Partial<Record<NoticeKind, Origin>> = { captured: 'captured', foundOutpost: 'hut' };

interface Relived {
  decisions: Decision[];
  /** By node. */
  origins: Map<number, Origin>;
}

/** Plays some ticks again, with explanations on. Null if they lie before a save whose past cannot be played. */
async function relive(watched: Watched, first: number, last: number): Promise<Relived | null> {
  const relived: Relived = { decisions: [], origins: new Map() };
  // A match stops where the mods were reloaded, and another goes on from there.
  for (let time = Math.max(0, first - 1); time < last;) {
    const match = await watched.matchAt(time);
    if (match.time !== time) return null;
    match.onDecision = (decision): void => void relived.decisions.push(decision);
    match.game.hooks.onNotice = (_, { kind, node }): void => {
      if (NOTICED[kind]) relived.origins.set(node, NOTICED[kind]);
    };
    match.runUntil(last);
    time = Math.max(time + 1, match.time);
  }
  return relived;
}

/** The whole of a decision in the log. */
export async function explainDecision(watched: Watched, headline: Headline): Promise<Decision | null> {
  const isIt = (decision: Decision): boolean => isSameDecision(decision, headline);
  const kept = watched.records.log.detailed.findLast(isIt);
  return kept ?? (await relive(watched, headline.time, headline.time))?.decisions.find(isIt) ?? null;
}

/** Why the building on a node stands there. Null if there is none. */
export async function explainBuilding(watched: Watched, on: number): Promise<BuildingStory | null> {
  const building = on === NONE ? null : buildingAt(watched.match.game, on);
  if (!building) return null;
  const { node, owner, type, placedAt } = building;
  return { node, owner, type, placedAt, ...(await originOf(watched, building)) };
}

async function originOf(
  watched: Watched,
  { node, owner, type, placedAt }: Building,
): Promise<Pick<BuildingStory, 'origin' | 'decision'>> {
  const { game, inputs, seats, setup } = watched.match;
  // A wagon is told where to settle some time before it gets there.
  const isSettled =
    (seats[owner].begins ?? setup.start) === 'nomad' && type === tribeOf(game, owner).headquarters;
  const since = isSettled ? 0 : placedAt;
  const isThen = ({ time }: { time: number }): boolean => time >= since && time <= placedAt;
  const isOrdered = inputs.some(
    (input) =>
      input.kind === 'command' &&
      input.player === owner &&
      isThen(input) &&
      (input.command.type === 'build' || input.command.type === 'settle') &&
      input.command.node === node,
  );
  if (isOrdered) return { origin: 'human', decision: null };
  if (placedAt === 0) return { origin: 'start', decision: null };

  // The same turn may first have cleared the plot, or said that it wants it.
  const isAbout = (made: Decision): boolean =>
    made.player === owner && made.node === node && made.blocker === undefined && isThen(made);
  const kept = watched.records.log.detailed.findLast(isAbout);
  if (kept) return { origin: 'decision', decision: kept };
  const relived = await relive(watched, since, placedAt);
  if (!relived) return { origin: 'forgotten', decision: null };
  const { decisions, origins } = relived;
  const decision = decisions.findLast(isAbout) ?? null;
  return { origin: origins.get(node) ?? (decision ? 'decision' : 'silent'), decision };
}
