import { NONE } from '../../map/lattice';
import { Due, schedule } from '../events';
import { type Game, isFinished, typeOf } from '../game';
import { buildingAt } from '../land/structures';
import { seconds } from '../time';
import { nodeOf } from '../units';
import { areEnemies, fightersOf, healthOf } from './fighters';
import { wound } from './wounds';

/** A loaded tower shoots the weakest enemy in reach, and looks again once it has reloaded. */
export function alertTower(game: Game, node: number): void {
  const { state, lattice } = game;
  const tower = buildingAt(game, node);
  const shoots = tower?.node === node && isFinished(tower) && typeOf(game, tower).entry.shoots;
  if (!shoots || (tower.shotAt !== NONE && state.time < tower.shotAt + seconds(shoots.seconds))) return;
  const victim = fightersOf(game)
    .filter((unit) => areEnemies(game, tower.owner, unit.owner))
    .filter((unit) => lattice.distance(node, nodeOf(game, unit)) <= shoots.reach)
    .sort((a, b) => healthOf(game, a) - healthOf(game, b))
    .at(0);
  if (!victim) return;
  tower.shotAt = state.time;
  tower.shotNode = nodeOf(game, victim);
  schedule(game, seconds(shoots.seconds), Due.alert, node);
  wound(game, victim, shoots.damage);
}
