import { Footing } from '../map/build-space';
import { NONE } from '../map/lattice';
import { warehouseOf } from '../sim/economy/warehouses';
import type { Game } from '../sim/game';
import { hasExplored, knownAmount, knownObject, knownOwner } from '../sim/land/vision';
import type { Dice } from '../sim/random';
import { wagonOf } from '../sim/scouting/nomads';
import { footOf } from '../sim/scouting/rovers';
import { seemsWalkable } from '../sim/scouting/routes';
import type { Player } from '../sim/state';
import { get } from '../sim/store';
import { stepsHome } from './road-planning';
import { cutView, type MapView } from './site-worth/map-view';
import { type Candidate, rankSites, type TownSite } from './site-worth/ranking';
import { SiteWorth } from './site-worth/site-worth';
import type { WorthRules } from './site-worth/worth-rules';

const SITES_LISTED = 4;

/** What the player has explored, less the land that it knows others to hold. */
export function viewOfPlayer(game: Game, player: Player): MapView {
  const { terrains, resources } = game.state;
  const isOpen = (node: number): boolean => {
    const owner = knownOwner(game, player.index, node);
    return hasExplored(game, player.index, node) && (owner === NONE || owner === player.index);
  };
  return {
    lattice: game.lattice,
    palette: game.rules.content,
    terrains,
    resources,
    amountAt: (node) => knownAmount(game, player.index, node),
    objectAt: (node) => knownObject(game, player.index, node),
    isOpen,
    towns: player.warehouses.map((id) => warehouseOf(game, id).node),
  };
}

/** The best places for the wagon to settle or, after that, for the next warehouse. */
export function findTownSites(
  game: Game,
  player: Player,
  rules: WorthRules,
  dice: Dice,
  leastSteps: number,
): TownSite[] {
  const view = viewOfPlayer(game, player);
  const wagon = wagonOf(player);
  if (!wagon)
    return rankSites(
      new SiteWorth(view, rules),
      alongRoads(game, player, leastSteps),
      SITES_LISTED,
      dice,
      () => true,
    );
  const from = footOf(game, wagon);
  const worth = new SiteWorth(cutView(view, from, rules.VIEW_RADIUS), rules);
  const isClear = (node: number): boolean =>
    game.lattice
      .disc(node, Math.max(leastSteps, game.settings.scouting.SETTLE_CLEARANCE))
      .every((near) => knownOwner(game, player.index, near) === NONE);
  return rankSites(worth, inWagonReach(game, player, worth, from), SITES_LISTED, dice, isClear);
}

function turnsFor({ settings }: Game, steps: number, pace: number, extraSeconds: number): number {
  return Math.floor(
    (steps * pace * settings.transport.STEP_SECONDS + extraSeconds) / settings.scouting.TURN_SECONDS,
  );
}

function inWagonReach(game: Game, player: Player, { view, rules }: SiteWorth, from: number): Candidate[] {
  const { WAGON_PACE, SETTLE_SECONDS } = game.settings.scouting;
  const passes = (node: number): boolean => view.isOpen(node) && seemsWalkable(game, player.index, node);
  const candidates: Candidate[] = [];
  const consider = (node: number, steps: number): boolean => {
    if (game.ground.footings[node] === Footing.building && passes(node))
      candidates.push({ node, turns: turnsFor(game, steps, WAGON_PACE, SETTLE_SECONDS) });
    return false;
  };
  game.search.find(from, rules.VIEW_RADIUS, consider, passes);
  return candidates;
}

/** A later town has to be on the roads, so each flag stands for the land around it. */
function alongRoads(game: Game, player: Player, leastSteps: number): Candidate[] {
  return player.flags.flatMap((flag) => {
    const steps = stepsHome(game, player, flag);
    const { node } = get(game.state.flags, flag);
    const isFit =
      steps >= leastSteps && steps < game.lattice.size && game.ground.footings[node] === Footing.building;
    return isFit ? [{ node, turns: turnsFor(game, steps, 1, 0) }] : [];
  });
}
