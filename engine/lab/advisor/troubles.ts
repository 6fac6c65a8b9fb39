import { NONE } from '../../map/lattice';
import type { Work } from '../../mod/rule-types';
import { suitsWork } from '../../sim/economy/map-targets';
import { existing, headCount, housing } from '../../sim/economy/population';
import { type Game, isFinished, tribeOf, typeOf } from '../../sim/game';
import type { Building } from '../../sim/state';
import { grouped } from '../../util/collections';
import { isConnected, statusOf } from '../inspect/status';
import type { Advice, Evidence } from './advice';
import { idlePercent, toolLacked, traceLack } from './roots';
import { chained, nameOf, namesOf, noneOf } from './wording';

/** `summary` goes on from the names of the buildings. */
type Trouble = Pick<Advice, 'kind' | 'summary' | 'cause'>;

/** What is plain from single buildings at once. Those with the same trouble share an entry. */
export function troubles(evidence: Evidence): Advice[] {
  const found = evidence.buildings.flatMap((building) => {
    const trouble = building.paused
      ? null
      : (missingMeans(evidence, building) ?? lowDeposit(evidence, building) ?? stuck(evidence, building));
    return trouble ? [{ building, ...trouble }] : [];
  });
  return grouped(found, ({ summary, cause }) => `${summary}\n${cause}`).map((group) => {
    const [{ building, kind, summary, cause }] = group;
    const names = namesOf(
      evidence.game,
      group.map((each) => each.building),
    );
    const words = group.length > 1 ? summary.replace(/^is /, 'are ').replace(/^has /, 'have ') : summary;
    const root = kind === 'deposit' ? nameOf(evidence.game, building) : kind === 'tool' ? summary : cause;
    return { kind, node: building.node, summary: `${names} ${words}`, root, cause };
  });
}

/** A worker is made of a settler and a tool. */
function missingMeans(evidence: Evidence, building: Building): Trouble | null {
  const { game, player, stock } = evidence;
  const { goods } = game.rules;
  const worker = missingWorker(evidence, building);
  if (worker === NONE || stock[worker] > 0 || !isConnected(game, player.index, building.flag)) return null;
  const tool = toolLacked(evidence, worker);
  if (tool !== undefined) {
    const cause = chained(traceLack(evidence, building, [tool]).links);
    return { kind: 'tool', summary: `has ${noneOf([goods[worker]])}`, cause };
  }
  const { settler } = tribeOf(game, player.index);
  if (stock[settler] > 0 || !goods[worker].cost.some(({ good }) => good === settler)) return null;
  const isFull = headCount(game, player).people >= housing(game, player);
  const links = [noneOf([goods[settler]]), isFull ? 'the houses are full' : 'too few are born'];
  return { kind: 'stuck', summary: 'has no crew', cause: chained(links) };
}

/** A site that only waits its turn for a builder misses nobody. */
function missingWorker({ game, player }: Evidence, { idle, idleAbout }: Building): number {
  const { builder } = tribeOf(game, player.index);
  if (idle === 'noWorker') return idleAbout;
  const hasBuilders = game.rules.goods[builder].standIns.some((kind) => existing(player, kind) > 0);
  return idle === 'noBuilder' && !hasBuilders ? builder : NONE;
}

function lowDeposit({ game, thresholds }: Evidence, building: Building): Trouble | null {
  if (!isFinished(building)) return null;
  // Work that goes on when the ground is empty never runs out.
  const deposits = typeOf(game, building)
    .recipes.flatMap(({ works }) => works.slice(0, 1))
    .filter(({ find, action, whenEmpty }) => find === 'resource' && action === 'take' && whenEmpty === 0)
    .map((work) => ({ resource: work.resource, left: loadsLeft(game, building, work) }));
  const richest = deposits.sort((a, b) => b.left - a.left).at(0);
  if (!richest || richest.left > thresholds.DEPOSIT_LEFT) return null;
  const { left, resource } = richest;
  const name = game.rules.content.resources[resource].name.toLowerCase();
  return {
    kind: 'deposit',
    summary: left > 0 ? 'is running out' : 'has run out',
    cause: `${left > 0 ? `about ${left} more` : 'no'} ${name} within reach`,
  };
}

function loadsLeft(game: Game, building: Building, work: Work): number {
  let amount = 0;
  for (const node of game.lattice.disc(building.node, work.reach))
    if (suitsWork(game, work, node)) amount += game.state.amounts[node];
  return amount * work.yield;
}

function stuck({ game, thresholds }: Evidence, building: Building): Trouble | null {
  const { tone, text, isShortage } = statusOf(game, building);
  if (tone !== 'stuck' || isShortage) return null;
  // A busy farm also finds nothing ripe now and then.
  if (building.idle === 'nothingInReach' && idlePercent(game, [building]) < thresholds.IDLE_PERCENT)
    return null;
  return { kind: 'stuck', summary: 'is stuck', cause: text };
}
