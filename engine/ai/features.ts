import { Footing, Occupant } from '../map/build-space';
import { type Lattice, NONE, rightTriangle } from '../map/lattice';
import { stagesFrom } from '../mod/flows';
import type { Rules } from '../mod/rule-types';
import { type Game, typeOf } from '../sim/game';
import { hasExplored, knownAmount, knownObject, knownOwner } from '../sim/land/vision';
import type { Building, Player } from '../sim/state';
import { get } from '../sim/store';
import type { Feature } from './queries';

const NO_MATCHES = new Uint8Array();

/** Counts a feature as far as a player knows of it. */
export class Counter {
  /** For a feature that lies on few nodes, all of them. */
  readonly nodes: number[] | null = null;
  /** The tag or resource that is counted. */
  readonly sought: string = '';
  readonly #kind: 'tag' | 'resource' | 'ground' | 'buildings' | 'free' | 'enemy';
  readonly #game: Game;
  readonly #player: number;
  readonly #unclaimed: boolean;
  /** By object, resource or terrain: 1 where it counts. */
  readonly #matches: Uint8Array = NO_MATCHES;
  /** The player's buildings that will claim land. */
  readonly #claimants: Building[] = [];

  constructor(game: Game, player: Player, feature: Feature, unclaimed = false) {
    this.#game = game;
    this.#player = player.index;
    this.#unclaimed = unclaimed;
    if ('buildings' in feature) {
      this.#kind = 'buildings';
      this.nodes = nodesOfTypes(game, player, feature.buildings);
    } else if ('land' in feature) {
      this.#kind = feature.land;
      for (const id of player.buildings) {
        const own = get(game.state.buildings, id);
        if (!own.claims && typeOf(game, own).entry.territory > 0) this.#claimants.push(own);
      }
    } else {
      this.#kind = 'tag' in feature ? 'tag' : 'resource' in feature ? 'resource' : 'ground';
      this.sought = (feature as Record<string, string>)[this.#kind];
      this.#matches = matchesOf(game.rules, this.#kind, this.sought);
    }
  }

  /** How much of it one node holds. */
  at(node: number): number {
    const game = this.#game;
    const player = this.#player;
    if (this.#kind === 'free') return this.#isFreeLand(node) ? 1 : 0;
    if (this.nodes) return this.nodes.includes(node) ? 1 : 0;
    const amount = this.#amountAt(node);
    if (amount === 0 || !hasExplored(game, player, node)) return 0;
    return this.#unclaimed && knownOwner(game, player, node) !== NONE ? 0 : amount;
  }

  around(centre: number, reach: number): number {
    const { lattice } = this.#game;
    if (this.nodes) return countWithin(lattice, this.nodes, centre, reach);
    let total = 0;
    for (const node of lattice.disc(centre, reach)) total += this.at(node);
    return total;
  }

  /** Only what a worker could walk up to from a node. */
  onFoot(start: number, reach: number): number {
    const { search } = this.#game;
    search.begin(start);
    for (let steps = 0; steps < reach; steps++) search.spread();
    let total = 0;
    for (let at = 0; at < search.ringEnd; at++) total += this.at(search.nodes[at]);
    return total;
  }

  #amountAt(node: number): number {
    const game = this.#game;
    const player = this.#player;
    const { state } = game;
    if (this.#kind === 'tag') {
      const object = knownObject(game, player, node);
      return object === NONE ? 0 : this.#matches[object];
    }
    if (this.#kind === 'resource') {
      const resource = state.resources[node];
      return resource !== NONE && this.#matches[resource] === 1 ? knownAmount(game, player, node) : 0;
    }
    if (this.#kind === 'ground')
      return this.#matches[state.terrains[rightTriangle(node)]] === 1 && this.#isFreeGround(node) ? 1 : 0;
    const owner = knownOwner(game, player, node);
    return owner !== NONE && state.players[owner].team !== state.players[player].team ? 1 : 0;
  }

  #isFreeGround(node: number): boolean {
    const game = this.#game;
    if (game.ground.footings[node] < Footing.building) return false;
    return game.state.owners[node] === this.#player
      ? game.ground.occupants[node] === Occupant.none
      : knownObject(game, this.#player, node) === NONE;
  }

  /** What the player has not seen is taken to be free. */
  #isFreeLand(node: number): boolean {
    const game = this.#game;
    if (knownOwner(game, this.#player, node) !== NONE) return false;
    if (game.ground.footings[node] === Footing.blocked && hasExplored(game, this.#player, node)) return false;
    for (const own of this.#claimants)
      if (game.lattice.distance(own.node, node) <= typeOf(game, own).entry.territory) return false;
    return true;
  }
}

function nodesOfTypes({ rules, state }: Game, player: Player, ids: readonly string[]): number[] {
  const types = ids.map((id) => rules.buildingIndex.get(id) ?? NONE);
  const nodes: number[] = [];
  for (const id of player.buildings) {
    const { type, node } = get(state.buildings, id);
    if (types.includes(type)) nodes.push(node);
  }
  return nodes;
}

const knownMatches = new WeakMap<Rules, Map<string, Uint8Array>>();

function matchesOf(rules: Rules, kind: 'tag' | 'resource' | 'ground', sought: string): Uint8Array {
  const known = knownMatches.get(rules) ?? new Map<string, Uint8Array>();
  knownMatches.set(rules, known);
  const key = `${kind} ${sought}`;
  const matches = known.get(key) ?? Uint8Array.from(MATCHERS[kind](rules, sought), Number);
  // Or a script could fill the memory with made-up names.
  if (matches.includes(1)) known.set(key, matches);
  return matches;
}

const MATCHERS = {
  /** An object also counts if it will grow into one with the tag. */
  tag: (rules: Rules, tag: string): boolean[] =>
    rules.objects.map((_, object) =>
      stagesFrom(rules, object).some((stage) => rules.objects[stage].entry.tags.includes(tag)),
    ),
  resource: ({ content }: Rules, sought: string): boolean[] =>
    content.resources.map(({ id }) => id === sought),
  ground: ({ content }: Rules, sought: string): boolean[] =>
    content.terrains.map((terrain) => terrain.class === sought || terrain.tags.includes(sought)),
};

export function countWithin(
  lattice: Lattice,
  nodes: readonly number[],
  centre: number,
  reach: number,
): number {
  let total = 0;
  for (const node of nodes) if (lattice.distance(node, centre) <= reach) total++;
  return total;
}
