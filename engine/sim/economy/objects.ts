import { Footing, objectOccupant, Occupant } from '../../map/build-space';
import { discSize, downTriangle, NONE, rightTriangle } from '../../map/lattice';
import { closeLair, openLair } from '../creatures/lairs';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import { roll } from '../random';
import { seconds } from '../time';

/** Places an object, or with NONE removes one, and starts its clocks. */
export function setObject(game: Game, node: number, object: number): void {
  const { state } = game;
  if (state.objects[node] !== NONE && game.rules.objects[state.objects[node]].entry.lair)
    closeLair(game, node);
  state.objects[node] = object;
  state.transitionTickets[node] = NO_TICKET;
  state.spreadTickets[node] = NO_TICKET;
  game.ground.occupants[node] = objectOccupant(game.rules.content, object);
  if (object === NONE) return;
  const { after, spreads, lair } = game.rules.objects[object].entry;
  if (lair) openLair(game, node);
  if (after) {
    const slowdown = after.byFertility ? 2 - fertilityAt(game, node) / 100 : 1;
    state.transitionTickets[node] = schedule(
      game,
      roughly(game, after.seconds * slowdown),
      Due.transition,
      node,
    );
  }
  if (spreads) state.spreadTickets[node] = schedule(game, roughly(game, spreads.seconds), Due.spread, node);
}

export function finishTransition(game: Game, node: number): void {
  setObject(game, node, game.rules.objects[game.state.objects[node]].becomes);
}

export function spreadObject(game: Game, node: number): void {
  const { state } = game;
  const parent = state.objects[node];
  const { entry, offspring } = game.rules.objects[parent];
  if (!entry.spreads) return;
  const { reach, limit } = entry.spreads;
  const spot = game.lattice.around(node, roll(state.dice, discSize(reach)));
  if (spot !== NONE && isFreePlot(game, spot) && fertilityAt(game, spot) > 0) {
    const isKin = (other: number): boolean =>
      state.objects[other] === parent || state.objects[other] === offspring;
    if (game.lattice.disc(node, reach).filter(isKin).length < limit) setObject(game, spot, offspring);
  }
  state.spreadTickets[node] = schedule(game, roughly(game, entry.spreads.seconds), Due.spread, node);
}

/** Free for something to be placed: scenery gives way, and buildings keep a clear ring. */
export function isFreePlot({ state, ground, lattice, rules }: Game, node: number): boolean {
  if (ground.occupants[node] !== Occupant.none || ground.footings[node] === Footing.blocked) return false;
  const object = state.objects[node];
  if (object !== NONE && !rules.objects[object].isScenery) return false;
  for (let index = node * 6; index < node * 6 + 6; index++) {
    if (ground.occupants[lattice.neighbours[index]] === Occupant.building) return false;
  }
  return true;
}

function fertilityAt({ state, rules }: Game, node: number): number {
  const { terrains } = rules.content;
  const right = terrains[state.terrains[rightTriangle(node)]];
  const down = terrains[state.terrains[downTriangle(node)]];
  return (right.fertility + down.fertility) / 2;
}

/** Within a quarter either way, so that a forest does not grow in step. */
function roughly({ state }: Game, span: number): number {
  return seconds((span * (75 + roll(state.dice, 51))) / 100);
}
