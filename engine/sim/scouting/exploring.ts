import { discSize, NONE } from '../../map/lattice';
import type { Game } from '../game';
import { hasExplored } from '../land/vision';
import type { Habits, Player, Rover } from '../state';
import { seconds } from '../time';
import { planRoute, seemsWalkable } from './routes';
import { forgetEmptyHuts, nearestOfHighest, postpone, searchMapOf } from './search-map';

/** For scouts that are told to explore and nothing more. */
export function defaultHabits({ settings }: Game): Habits {
  const { CLAIM_RADIUS, FAR_STEPS, VALUE_SLACK, UNKNOWN_WEIGHT } = settings.scouting;
  return {
    claimRadius: CLAIM_RADIUS,
    farSteps: FAR_STEPS,
    slack: VALUE_SLACK,
    unknownWeight: UNKNOWN_WEIGHT,
    range: 0,
    visitsHuts: true,
  };
}

/** One turn of a scout who explores: sets its target and route. The route is empty if nothing is left. */
export function chooseTarget(game: Game, scout: Rover): void {
  const { lattice, state } = game;
  const player = state.players[scout.player];
  const habits = scout.habits as Habits;
  const claims = player.rovers.filter(
    (other) => other !== scout && other.order === 'explore' && other.target !== NONE,
  );
  const isInRange = (node: number): boolean =>
    habits.range === 0 || lattice.distance(player.start, node) <= habits.range;
  const isOpen = (node: number): boolean =>
    isInRange(node) && claims.every(({ target }) => lattice.distance(target, node) > habits.claimRadius);

  scout.plansAt = state.time + seconds(game.settings.scouting.TURN_SECONDS);
  if (followSearchMap(game, player, scout, habits, isOpen)) return;
  // A long walk to unknown land need not be planned again every turn.
  const isUnderWay =
    scout.aim === 'local' && scout.route.length > 0 && !hasExplored(game, player.index, scout.target);
  if (isUnderWay && seemsWalkable(game, player.index, scout.route[scout.route.length - 1])) return;
  exploreLocally(game, scout, habits, isOpen);
}

function followSearchMap(
  game: Game,
  player: Player,
  scout: Rover,
  habits: Habits,
  isOpen: (node: number) => boolean,
): boolean {
  const { farSteps, visitsHuts } = habits;
  if (farSteps === 0) return false;
  forgetEmptyHuts(game, player);
  const isHutAt = (node: number): boolean => hasExplored(game, player.index, node);
  const target = nearestOfHighest(
    game,
    player,
    scout.node,
    habits,
    (node) => (visitsHuts || !isHutAt(node)) && isOpen(node),
  );
  if (target === NONE) return false;
  const route = planRoute(
    game,
    player.index,
    scout.node,
    target,
    farSteps * game.settings.scouting.DETOUR_FACTOR,
  );
  if (!route || route.length === 0) {
    postpone(game, searchMapOf(game, player), target, isHutAt(target) ? 0 : scout.radius);
    return false;
  }
  Object.assign(scout, { target, route, aim: isHutAt(target) ? 'hut' : 'searchMap' });
  return true;
}

/** Of the nearest unexplored nodes, the one with the most unknown around it for the walk. */
function exploreLocally(game: Game, scout: Rover, habits: Habits, isOpen: (node: number) => boolean): void {
  const { search } = game;
  const { player } = scout;
  let choices = game.settings.scouting.LOCAL_CHOICES;
  let best = NONE;
  let highest = -Infinity;
  const consider = (node: number, steps: number): boolean => {
    if (hasExplored(game, player, node) || !isOpen(node)) return false;
    const score = habits.unknownWeight * unknownAround(game, player, node, scout.radius >> 1) - steps;
    if (score > highest) [best, highest] = [node, score];
    return --choices === 0;
  };
  search.find(
    scout.node,
    Infinity,
    consider,
    (node) => hasExplored(game, player, node) && seemsWalkable(game, player, node),
  );
  const route = best === NONE ? [] : search.pathTo(best).slice(1).reverse();
  Object.assign(scout, { target: best, route, aim: 'local' });
}

function unknownAround(game: Game, player: number, centre: number, radius: number): number {
  let count = 0;
  for (let index = 0; index < discSize(radius); index++) {
    const node = game.lattice.around(centre, index);
    if (node !== NONE && !hasExplored(game, player, node)) count++;
  }
  return count;
}
