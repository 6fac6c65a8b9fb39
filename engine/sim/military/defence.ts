import { NONE } from '../../map/lattice';
import type { Game } from '../game';
import type { Building, Unit } from '../state';
import { seconds } from '../time';
import { createUnit } from '../units';
import { areEnemies, fightersOf, move, strengthAt } from './fighters';
import { soldiersInside } from './garrison';
import { doorOf, sendOut } from './marching';
import {
  attackersOf,
  defendersOf,
  garrisonsNear,
  spareSoldiers,
  strongestFirst,
  type Target,
} from './targets';

/** Nearby garrisons of the team make up the numbers, as far as they can. */
export function callForHelp(game: Game, { node, owner }: Target): void {
  const { HELP_STEPS, HELP_PERCENT, MUSTER_SECONDS } = game.settings.war;
  const lacking = attackersOf(game, node).length - defendersOf(game, node).length;
  const helpers = game.state.players
    .filter(({ index }) => !areEnemies(game, owner, index))
    .flatMap(({ index }) => garrisonsNear(game, index, node, HELP_STEPS))
    .filter((home) => home.node !== node)
    .flatMap((home) => {
      const spare = spareSoldiers(game, home);
      return spare.slice(0, Math.floor((spare.length * HELP_PERCENT) / 100));
    });
  helpers.slice(0, Math.max(0, lacking)).forEach((soldier, rank) => {
    sendOut(game, soldier, 'defender', node, seconds(rank * MUSTER_SECONDS));
  });
}

export const guardsOwnDoor = ({ role, site, origin }: Unit): boolean =>
  role === 'defender' && site === origin;

/** With attackers at the door, the strongest inside comes out if there is a place. False once nobody is left. */
export function answerDoor(game: Game, building: Building): boolean {
  const out = fightersOf(game).filter((unit) => unit.site === building.node && guardsOwnDoor(unit)).length;
  if (out >= Math.min(game.settings.war.DEFENDERS_OUT, attackersOf(game, building.node).length)) return true;
  const soldier = strongestFirst(game, soldiersInside(game, building)).at(0) ?? drawFromStock(game, building);
  if (!soldier) return out > 0;
  sendOut(game, soldier, 'defender', building.node, 0);
  move(game, soldier, 'step', [building.node, doorOf(game, building.node)]);
  return true;
}

function drawFromStock(game: Game, { storage, owner, node, id }: Building): Unit | null {
  if (!storage) return null;
  let best = NONE;
  for (const { index, worker } of game.rules.goods) {
    if (!worker?.soldier || storage.stock[index] === 0) continue;
    if (best === NONE || strengthAt(game, index) > strengthAt(game, best)) best = index;
  }
  if (best === NONE) return null;
  storage.stock[best]--;
  const soldier = createUnit(game, owner, best, 'stock', node);
  soldier.home = id;
  return soldier;
}
