import { PLAYER_COLORS } from '../../engine/lab/player-colors';
import { NONE } from '../../engine/map/lattice';
import { type Rgb, rgbOf } from './color';

export { PLAYER_COLORS };

const WILD = '#8c7b66';

/** Players count from 0. */
export function playerColor(player: number): string {
  return player === NONE ? WILD : PLAYER_COLORS[player % PLAYER_COLORS.length];
}

const RGBS: Rgb[] = [];

export function playerRgb(player: number): Rgb {
  return (RGBS[player - NONE] ??= rgbOf(playerColor(player)));
}

/** Land that the watching player has not seen. */
export const UNEXPLORED_COLOR = '#232529';
