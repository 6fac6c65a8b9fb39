import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import { enterGarrison } from '../military/garrison';
import type { Unit } from '../state';
import { get, remove } from '../store';
import { stepOntoRoad } from '../transport/carriers';
import { deliver, expect, setGoal } from '../transport/wares';
import { holdTask, nodeOf } from '../units';
import { receive } from './buildings';
import { continueConstruction } from './construction';
import { wakeBuilding } from './recipes';

/** A traveller has reached the road or building that it belongs to. */
export function arrive(game: Game, unit: Unit): void {
  const { state } = game;
  if (unit.role === 'carrier') {
    stepOntoRoad(game, unit, nodeOf(game, unit));
    return;
  }
  const home = get(state.buildings, unit.home);
  holdTask(unit, unit.role === 'builder' ? 'build' : 'inside');
  switch (unit.role) {
    case 'builder':
      continueConstruction(game, home);
      return;
    case 'crew':
      wakeBuilding(game, home);
      return;
    case 'garrison':
      enterGarrison(game, home);
      return;
    case 'input':
      expect(home, unit.good, -1);
      break;
    case 'stock':
      if (unit.ware === NONE) break;
      setGoal(game, get(state.wares, unit.ware), home);
      deliver(game, get(state.wares, unit.ware));
      break;
    case 'rover':
    case 'attacker':
    case 'defender':
    case 'creature':
      throw new Error(`the role "${unit.role}" has no home to arrive at`);
  }
  remove(state.units, unit.id);
  receive(game, home, unit.good);
}
