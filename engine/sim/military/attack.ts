import { NONE } from '../../map/lattice';
import type { CommandOf, Refusal } from '../commands/command';
import { requestHiring } from '../economy/hiring';
import type { Game } from '../game';
import { buildingAt } from '../land/structures';
import { notify } from '../notices';
import type { Player } from '../state';
import { seconds } from '../time';
import { callForHelp } from './defence';
import { goHome, sendOut } from './marching';
import { attackersOf, planAttack } from './targets';

export function attack(game: Game, player: Player, { node, soldiers }: CommandOf<'attack'>): Refusal {
  const plan = planAttack(game, player.index, node);
  if (typeof plan === 'string') return plan;
  const { target, army } = plan;
  if (army.length === 0) return 'none of your garrisons in range has a soldier to spare and a way there';
  if (army.length < soldiers) return `only ${army.length} of your soldiers can attack it`;
  army.slice(0, soldiers).forEach((soldier, rank) => {
    sendOut(game, soldier, 'attacker', target.node, seconds(rank * game.settings.war.MUSTER_SECONDS));
  });
  requestHiring(game, player.index);
  if (target.owner !== NONE) {
    notify(game, target.owner, 'attacked', target.node);
    callForHelp(game, target);
  }
  return null;
}

export function retreat(game: Game, player: Player, { node }: CommandOf<'retreat'>): Refusal {
  const site = buildingAt(game, node)?.node ?? node;
  const army = attackersOf(game, site).filter(({ owner }) => owner === player.index);
  for (const soldier of army) goHome(game, soldier);
  return army.length > 0 ? null : 'none of your soldiers is attacking that';
}
