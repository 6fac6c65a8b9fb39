import type { Rules } from '../../mod/rule-types';
import type { GameState } from '../../sim/state';
import { all } from '../../sim/store';
import type { MatchSetup } from '../match-types';
import { decodeState } from '../state-codec';

const isIndex = (value: number, count: number): boolean =>
  Number.isInteger(value) && value >= 0 && value < count;

/**
 * The state that a snapshot holds. This is the place to bring the state of an older save format up to date.
 * It checks what is drawn or sizes the caches; the host reports any deeper fault when the game runs into it.
 */
export function readState(
  snapshot: Uint8Array,
  rules: Rules,
  { map, seats, scenario }: MatchSetup,
): GameState {
  const state = decodeState(snapshot);
  const { content } = rules;
  const size = map.heights.length;
  const isNode = (node: number): boolean => isIndex(node, size);
  const isPlayer = (owner: number): boolean => isIndex(owner, seats.length);
  const holds = (layer: Int8Array | Uint8Array | Int16Array, count: number, length = size): boolean =>
    layer.length === length && layer.every((value) => value >= -1 && value < count);

  const checks: Record<string, () => boolean> = {
    'the clock': () => isIndex(state.time, 2 ** 31),
    'the map’s size': () => state.width === map.width && state.height === map.height,
    'the scenario': () => (state.scenario === undefined) === (scenario === undefined),
    'a terrain': () => holds(state.terrains, content.terrains.length, size * 2),
    'an object': () => holds(state.objects, content.objects.length),
    'a resource': () => holds(state.resources, content.resources.length),
    'the land': () => holds(state.owners, seats.length),
    'the players': () =>
      state.players.length === seats.length &&
      state.players.every(
        ({ index, tribe }, at) => index === at && content.tribes.at(tribe)?.id === seats[at].tribe,
      ),
    'the number of wares and workers': () =>
      state.players.every(({ ledger }) => ledger.made.length === rules.goods.length),
    'a flag': () => all(state.flags).every(({ node, owner }) => isNode(node) && isPlayer(owner)),
    'a road': () => all(state.roads).every(({ path, owner }) => path.every(isNode) && isPlayer(owner)),
    'a building': () =>
      all(state.buildings).every(
        ({ node, owner, type }) => isNode(node) && isPlayer(owner) && isIndex(type, rules.buildings.length),
      ),
    'a ware': () => all(state.wares).every(({ good }) => isIndex(good, rules.goods.length)),
    'a walker': () =>
      all(state.units).every(
        ({ good, path }) =>
          isIndex(good, rules.goods.length + content.creatures.length) && path.every(isNode),
      ),
  };
  for (const [what, fits] of Object.entries(checks))
    if (!fits()) throw new Error(`something is wrong with ${what}`);
  return state;
}
