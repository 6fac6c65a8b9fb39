import type { Condition } from '../../mod/rule-types';
import type { Game } from '../game';
import type { Building } from '../state';
import { get } from '../store';
import { networkStock } from './warehouses';

export function holds(game: Game, building: Building, condition: Condition): boolean {
  const { state, rules } = game;
  switch (condition.kind) {
    case 'needed': {
      const player = state.players[building.owner];
      const { good } = condition;
      return (
        networkStock(game, player, good, building.flag) < player.targetStocks[good] + player.lacking[good]
      );
    }
    case 'inStock':
      return building.inputs.some(({ good, held }) => good === condition.good && held >= condition.count);
    case 'needsExperience':
      return building.crew.some(
        (id) => rules.goods[get(state.units, id).good].worker?.experience !== undefined,
      );
    case 'and':
      return condition.parts.every((part) => holds(game, building, part));
    case 'or':
      return condition.parts.some((part) => holds(game, building, part));
    case 'not':
      return !holds(game, building, condition.part);
  }
}
