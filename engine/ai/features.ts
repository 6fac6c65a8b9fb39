import { Footing, Occupant } from '../map/build-space';
import { NONE, rightTriangle } from '../map/lattice';
import { stagesFrom } from '../mod/flows';
import type { Rules } from '../mod/rule-types';
import { type Game, typeOf } from '../sim/game';
import { hasExplored } from '../sim/land/vision';
import type { Player } from '../sim/state';
import type { Feature } from './queries';
import { buildingsOf } from './survey';

/** How much of a feature one node holds, as far as a player knows. */
export type Counter = (node: number) => number;

export function counterFor(game: Game, player: Player, feature: Feature, unclaimed = false): Counter {
  const count = countAnywhere(game, player, feature);
  const { owners } = game.state;
  if ('buildings' in feature || ('land' in feature && feature.land === 'free')) return count;
  return (node) =>
    hasExplored(game, player.index, node) && (!unclaimed || owners[node] === NONE) ? count(node) : 0;
}

function countAnywhere(game: Game, player: Player, feature: Feature): Counter {
  const { state, rules, ground } = game;
  if ('tag' in feature) {
    const matches = objectsGrowingInto(rules, feature.tag);
    return (node) => (state.objects[node] === NONE ? 0 : matches[state.objects[node]]);
  }
  if ('resource' in feature) {
    const resource = rules.content.resources.findIndex(({ id }) => id === feature.resource);
    return (node) => (state.resources[node] === resource ? state.amounts[node] : 0);
  }
  if ('ground' in feature) {
    const matches = rules.content.terrains.map((terrain) =>
      [terrain.class, ...terrain.tags].includes(feature.ground),
    );
    const isFree = (node: number): boolean =>
      ground.occupants[node] === Occupant.none && ground.footings[node] >= Footing.building;
    return (node) => (isFree(node) && matches[state.terrains[rightTriangle(node)]] ? 1 : 0);
  }
  if ('buildings' in feature) {
    const matching = buildingsOf(game, player).filter((own) =>
      feature.buildings.includes(typeOf(game, own).entry.id),
    );
    const nodes = new Set(matching.map(({ node }) => node));
    return (node) => (ground.occupants[node] >= Occupant.wall && nodes.has(node) ? 1 : 0);
  }
  if (feature.land === 'free') return freeLandCounter(game, player);
  return (node) =>
    state.owners[node] !== NONE && state.players[state.owners[node]].team !== player.team ? 1 : 0;
}

/** What the player has not seen is taken to be free. */
function freeLandCounter(game: Game, player: Player): Counter {
  const { state, ground, lattice } = game;
  const pending = buildingsOf(game, player).filter(
    (own) => !own.claims && typeOf(game, own).entry.territory > 0,
  );
  return (node) => {
    const isKnown = hasExplored(game, player.index, node);
    if (isKnown && (state.owners[node] !== NONE || ground.footings[node] === Footing.blocked)) return 0;
    for (const own of pending)
      if (lattice.distance(own.node, node) <= typeOf(game, own).entry.territory) return 0;
    return 1;
  };
}

const growthCache = new WeakMap<Rules, Map<string, Uint8Array>>();

function objectsGrowingInto(rules: Rules, tag: string): Uint8Array {
  const known = growthCache.get(rules) ?? new Map<string, Uint8Array>();
  growthCache.set(rules, known);
  const hasTag = (object: number): boolean => rules.objects[object].entry.tags.includes(tag);
  const matches =
    known.get(tag) ??
    Uint8Array.from(rules.objects, (_, object) => Number(stagesFrom(rules, object).some(hasTag)));
  if (matches.includes(1)) known.set(tag, matches);
  return matches;
}

export function countAround(game: Game, count: Counter, node: number, reach: number): number {
  let total = 0;
  for (const near of game.lattice.disc(node, reach)) total += count(near);
  return total;
}

/** Only what a worker could walk up to from a node. */
export function countOnFoot(game: Game, count: Counter, node: number, reach: number): number {
  let total = 0;
  game.search.find(node, reach, (near) => {
    total += count(near);
    return false;
  });
  return total;
}
