import { NONE } from '../../map/lattice';
import type { Work } from '../../mod/rule-types';
import { suitsWork } from '../../sim/economy/map-targets';
import { existing } from '../../sim/economy/population';
import { type Game, isFinished, tribeOf, typeOf } from '../../sim/game';
import type { Building } from '../../sim/state';
import { isConnected, statusOf } from '../inspect/status';
import type { Advice, Evidence } from './advice';
import { idlePercent, traceLack } from './roots';
import { chained, counted, grouped, nameOf, noneOf } from './wording';

/** What is plain from single buildings at once. Those with the same trouble share an entry. */
export function troubles(evidence: Evidence): Advice[] {
  const found = evidence.buildings.flatMap((building) => {
    const advice = building.paused
      ? null
      : (missingTool(evidence, building) ?? lowDeposit(evidence, building) ?? stuck(evidence, building));
    return advice ? [advice] : [];
  });
  return grouped(found, ({ summary, cause }) => `${summary}\n${cause}`).map((group) => ({
    ...group[0],
    summary: counted(group[0].summary, group.length),
  }));
}

function missingTool(evidence: Evidence, building: Building): Advice | null {
  const { game, player, stock } = evidence;
  const { goods } = game.rules;
  const worker = missingWorker(evidence, building);
  if (worker === NONE || stock[worker] > 0 || !isConnected(game, player.index, building.flag)) return null;
  const tool = goods[worker].cost.find(({ good, count }) => !goods[good].worker && stock[good] < count);
  if (!tool) return null;
  return {
    kind: 'tool',
    node: building.node,
    summary: `${nameOf(game, building)} has ${noneOf([goods[worker]])}`,
    cause: chained(traceLack(evidence, [tool.good]).links),
  };
}

/** A site that only waits its turn for a builder misses nobody. */
function missingWorker({ game, player }: Evidence, { idle, idleAbout }: Building): number {
  const { builder } = tribeOf(game, player.index);
  if (idle === 'noWorker') return idleAbout;
  const hasBuilders = game.rules.goods[builder].standIns.some((kind) => existing(player, kind) > 0);
  return idle === 'noBuilder' && !hasBuilders ? builder : NONE;
}

function lowDeposit({ game, thresholds }: Evidence, building: Building): Advice | null {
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
    node: building.node,
    summary: `${nameOf(game, building)} ${left > 0 ? 'is running' : 'has run'} out`,
    cause: `${left > 0 ? `about ${left} more` : 'no'} ${name} within reach`,
  };
}

function loadsLeft(game: Game, building: Building, work: Work): number {
  let amount = 0;
  for (const node of game.lattice.disc(building.node, work.reach))
    if (suitsWork(game, work, node)) amount += game.state.amounts[node];
  return amount * work.yield;
}

function stuck({ game, thresholds }: Evidence, building: Building): Advice | null {
  const { tone, text, isShortage } = statusOf(game, building);
  if (tone !== 'stuck' || isShortage) return null;
  // A busy farm also finds nothing ripe now and then.
  if (building.idle === 'nothingInReach' && idlePercent(game, [building]) < thresholds.IDLE_PERCENT)
    return null;
  return { kind: 'stuck', node: building.node, summary: `${nameOf(game, building)} is stuck`, cause: text };
}
