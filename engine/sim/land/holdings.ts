import { type Lattice, NONE } from '../../map/lattice';
import type { GameState } from '../state';

/** What follows from the owners of the nodes. */
export interface Holdings {
  /** By node: its owner, where that holds all six neighbours too. */
  inland: Int8Array;
  /** By player: each node that it has come to hold since the game was opened, whether or not it still does. */
  gains: number[][];
}

export function createHoldings({ owners, players }: GameState, lattice: Lattice): Holdings {
  const holdings: Holdings = { inland: new Int8Array(lattice.size).fill(NONE), gains: players.map(() => []) };
  for (let node = 0; node < lattice.size; node++) {
    if (owners[node] === NONE) continue;
    holdings.inland[node] = inlandOwner(owners, lattice, node);
    holdings.gains[owners[node]].push(node);
  }
  return holdings;
}

/** Call after a node's owner has changed. */
export function updateHoldings(
  { inland, gains }: Holdings,
  owners: Int8Array,
  lattice: Lattice,
  node: number,
): void {
  if (owners[node] !== NONE) gains[owners[node]].push(node);
  inland[node] = inlandOwner(owners, lattice, node);
  for (let direction = 0; direction < 6; direction++) {
    const neighbour = lattice.neighbour(node, direction);
    if (neighbour !== NONE) inland[neighbour] = inlandOwner(owners, lattice, neighbour);
  }
}

function inlandOwner(owners: Int8Array, { neighbours }: Lattice, node: number): number {
  const owner = owners[node];
  for (let index = node * 6; index < node * 6 + 6; index++)
    if (neighbours[index] === NONE || owners[neighbours[index]] !== owner) return NONE;
  return owner;
}
