import { isWalkable, Occupant } from '../../map/build-space';
import { NONE } from '../../map/lattice';
import { setObject } from '../economy/objects';
import { type Game, tribeOf } from '../game';
import { fitsHeadquarters, raiseHeadquarters } from '../land/founding';
import { notify } from '../notices';
import type { Player, Rover, Unit } from '../state';
import { remove } from '../store';
import { createUnit, holdTask } from '../units';
import { addRover, removeRover, WAGON } from './rovers';

export const wagonOf = ({ rovers }: Player): Rover | undefined =>
  rovers.find(({ number }) => number === WAGON);

/** It has yet to settle, and so has nothing to lose. */
export const isNomad = (player: Player): boolean => wagonOf(player) !== undefined;

/** Puts the wagon on the walkable node nearest to `near`, which must be near land, and its scouts beside it. */
export function startAsNomad(game: Game, player: Player, near: number): void {
  const { wagon, scout } = tribeOf(game, player.index);
  const node = game.search.find(
    near,
    Infinity,
    (spot) => isWalkable(game.ground, spot),
    () => true,
  );
  const grant = (good: number, number: number, spot: number): void => {
    player.ledger.granted[good]++;
    addRover(game, player, createUnit(game, player.index, good, 'rover', spot), number);
  };
  player.start = node;
  grant(wagon, WAGON, node);
  const beside = game.lattice.disc(node, 1).filter((spot) => spot !== node && isWalkable(game.ground, spot));
  while (scout !== NONE && player.scoutsTrained < game.settings.scouting.NOMAD_SCOUTS) {
    const spot = beside[player.scoutsTrained % beside.length] ?? node;
    grant(scout, ++player.scoutsTrained, spot);
  }
}

export function settlingRefusal(game: Game, player: Player, node: number): string | null {
  if (!fitsHeadquarters(game, player, node)) return 'there is no room for a headquarters here';
  const around = game.lattice.disc(node, game.settings.scouting.SETTLE_CLEARANCE);
  return around.every((near) => game.state.owners[near] === NONE) ? null : 'that is too close to a border';
}

/** The wagon has stood on its site for as long as settling takes. */
export function finishSettling(game: Game, unit: Unit): void {
  const player = game.state.players[unit.owner];
  const wagon = wagonOf(player) as Rover;
  const { node } = wagon;
  if (settlingRefusal(game, player, node)) {
    holdTask(unit, 'idle');
    Object.assign(wagon, { order: 'wait', target: NONE });
    notify(game, player.index, 'noWay', node);
    return;
  }
  // No road passes a tree, so a town in a forest could otherwise never build its first hut.
  for (const near of game.lattice.disc(node, game.settings.scouting.SETTLE_CLEARING)) {
    if (game.ground.occupants[near] === Occupant.plant) setObject(game, near, NONE);
  }
  raiseHeadquarters(game, player, node);
  removeRover(game, wagon);
  player.ledger.used[unit.good]++;
  remove(game.state.units, unit.id);
  // Its rings lay around the old start.
  player.searchMap = null;
  notify(game, player.index, 'settled', node);
}
