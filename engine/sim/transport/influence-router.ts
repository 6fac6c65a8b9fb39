import { NONE } from '../../map/lattice';
import { warehouseOf } from '../economy/warehouses';
import type { Game } from '../game';
import { type Flag, type Player, StoragePolicy, type Ware } from '../state';
import { get } from '../store';
import { followCall, lastLeg, type Medium, reviewCalls, signsOf } from './calls';
import { capOf, downhill, pin, stirFields, sweepFields } from './influence-fields';
import { UNREACHABLE } from './road-graph';
import { GO_INSIDE, type Router } from './router';
import { setGoal } from './wares';

// A flag has one field for the demand for each ware type, and one for the warehouses that accept it, which is in
// use only while some refuse. The last field leads to any warehouse.
const storageField = ({ rules }: Game, good: number): number => rules.content.wares.length + good;
const anyStorageField = ({ rules }: Game): number => rules.content.wares.length * 2;

const fields: Medium = {
  announce: pin,
  remoteness: (game, flag, good) => (signsOf(flag)[good] < capOf(game) ? signsOf(flag)[good] : UNREACHABLE),
  isCalling: (flag, good) => signsOf(flag)[good] === 0,
};

/** Wares run downhill in fields of numbers over the flags, and no way is ever searched for them. */
export const influenceRouter: Router = {
  balance() {
    // The next review of calls sees it.
  },
  steer,
  chores: [(game): number => reviewCalls(game, fields), sweepFields],
  blankSigns: (game) => new Int32Array(anyStorageField(game) + 1).fill(capOf(game)),
  roadsChanged,
};

function steer(game: Game, ware: Ware, flag: Flag): number {
  const booked = lastLeg(game, fields, ware, flag);
  if (booked !== NONE) return booked;
  const signs = signsOf(flag);
  if (signs[ware.good] < capOf(game))
    return followCall(game, fields, ware, flag, downhill(game, ware, flag, ware.good));

  const field = fieldToStorage(game, flag, ware.good);
  const building =
    signs[field] === 0 && flag.building !== NONE ? get(game.state.buildings, flag.building) : null;
  ware.called = false;
  setGoal(game, ware, building?.storage ? building : null);
  return building?.storage ? GO_INSIDE : downhill(game, ware, flag, field);
}

/** The field that a ware follows while nobody calls for it. */
export function fieldToStorage(game: Game, flag: Flag, good: number): number {
  const accepting = storageField(game, good);
  return signsOf(flag)[accepting] < capOf(game) ? accepting : anyStorageField(game);
}

function roadsChanged(game: Game, player: Player): void {
  const warehouses = player.warehouses.map((id) => warehouseOf(game, id));
  const doorsOf = (some: typeof warehouses): Flag[] => some.map(({ flag }) => get(game.state.flags, flag));
  pin(game, player, anyStorageField(game), doorsOf(warehouses));
  for (let good = 0; good < game.rules.content.wares.length; good++) {
    const willing = warehouses.filter(({ storage }) => storage.policies[good] === StoragePolicy.accept);
    pin(game, player, storageField(game, good), willing.length < warehouses.length ? doorsOf(willing) : []);
  }
  stirFields(player, anyStorageField(game) + 1);
}
