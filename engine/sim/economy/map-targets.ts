import { Footing, isWalkable, Occupant } from '../../map/build-space';
import { discRuns } from '../../map/disc-runs';
import { downTriangle, NONE, rightTriangle } from '../../map/lattice';
import type { Work } from '../../mod/rule-types';
import type { Game } from '../game';
import { pick } from '../random';
import type { Building } from '../state';
import { get } from '../store';
import { isFreePlot } from './objects';

/** Whether a node offers what some map work looks for. */
export function suitsWork(game: Game, work: Work, node: number): boolean {
  const { objects, resources, amounts, terrains } = game.state;
  switch (work.find) {
    case 'object':
      return objects[node] !== NONE && work.matches[objects[node]] === 1;
    case 'resource':
      if (resources[node] !== work.resource) return false;
      return work.action === 'take'
        ? amounts[node] > 0
        : amounts[node] < game.rules.content.resources[work.resource].maxAmount;
    case 'ground':
      return (
        work.matches[terrains[rightTriangle(node)]] === 1 &&
        work.matches[terrains[downTriangle(node)]] === 1 &&
        isFreePlot(game, node) &&
        (work.action === 'place' ? game.ground.footings[node] !== Footing.path : standsClear(game, node))
      );
  }
}

/** New terrain reaches the neighbours too, and must not undermine anything that is built. */
function standsClear(game: Game, node: number): boolean {
  return game.lattice.disc(node, 1).every((near) => game.structures[near] === NONE);
}

/** The nearest node for some work, or for planting one of the nearest. NONE if there is none. */
export function findTarget(game: Game, building: Building, work: Work): number {
  const { state, search } = game;
  const choices = work.find === 'ground' ? game.settings.economy.PLOT_CHOICES : 1;
  const targets: number[] = [];
  const start = work.walk ? get(state.flags, building.flag).node : building.node;
  if (work.find === 'object' && !isObjectNear(game, work, start)) return NONE;
  search.begin(start);
  for (let steps = 0; ; steps++) {
    for (let at = search.ringStart; at < search.ringEnd && targets.length < choices; at++) {
      const node = search.nodes[at];
      if (state.reserved[node] === 0 && suitsWork(game, work, node)) targets.push(node);
    }
    const isDone = targets.length >= choices || steps >= work.reach;
    if (isDone || !search.spread(work.walk ? undefined : anywhere)) break;
  }
  if (targets.length === 0) return NONE;
  return work.find === 'ground' ? pick(state.dice, targets) : targets[0];
}

/** Far quicker than a search that finds nothing. */
function isObjectNear({ state: { objects, reserved }, lattice }: Game, work: Work, centre: number): boolean {
  const { matches } = work;
  const runs = discRuns(lattice, centre, work.reach);
  for (let at = 0; at < runs.length; at += 2) {
    for (let node = runs[at], end = runs[at + 1]; node < end; node++)
      if (objects[node] !== NONE && matches[objects[node]] === 1 && reserved[node] === 0) return true;
  }
  return false;
}

const anywhere = (): boolean => true;

/** From the building to where its worker stands to work: on the target, or else beside it. Null if it is cut off. */
export function pathToTarget(game: Game, building: Building, work: Work): number[] | null {
  const { search, ground } = game;
  const { target } = building;
  const start = get(game.state.flags, building.flag).node;
  const path = search.route(start, target, work.reach);
  if (!path) return null;
  path.unshift(building.node);
  const staysBeside = !isWalkable(ground, target) || ground.occupants[target] === Occupant.plant;
  if (staysBeside && path.length > 2) path.pop();
  return path;
}
