import { NONE } from '../map/lattice';
import type { Game } from '../sim/game';
import { wagonOf } from '../sim/scouting/nomads';
import type { Player, Rover } from '../sim/state';

export type RoverState = Pick<Rover, 'number' | 'node' | 'order' | 'aim'> & { target: number | null };

export interface Scouting {
  wagon: RoverState | null;
  scouts: RoverState[];
  area: number;
  unexploredShare: number;
  turnSeconds: number;
}

const stateOf = ({ number, node, order, aim, target }: Rover): RoverState => ({
  number,
  node,
  order,
  aim,
  target: target === NONE ? null : target,
});

export function reportScouting({ lattice, settings }: Game, player: Player): Scouting {
  const wagon = wagonOf(player);
  return {
    wagon: wagon ? stateOf(wagon) : null,
    scouts: player.rovers.filter((rover) => rover !== wagon).map(stateOf),
    area: lattice.size,
    unexploredShare: 1 - player.explored / lattice.size,
    turnSeconds: settings.scouting.TURN_SECONDS,
  };
}
