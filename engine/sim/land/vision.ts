import type { Game } from '../game';

export function hasExplored({ state }: Game, player: number, node: number): boolean {
  return (state.explored[node] & (1 << player)) !== 0;
}

export function reveal(game: Game, player: number, centre: number, radius: number): void {
  const { explored, players } = game.state;
  for (const node of game.lattice.disc(centre, radius)) {
    if (hasExplored(game, player, node)) continue;
    explored[node] |= 1 << player;
    players[player].explored++;
  }
}
