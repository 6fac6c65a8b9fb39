import { typesOf } from '../../mod/tribe-types';
import { tribeOf, typeOf } from '../../sim/game';
import { type Advice, type Evidence, isLasting } from './advice';
import { makes } from './roots';
import { chained, noneOf } from './wording';

/** A material that nothing makes, with too little left to build what would. No building need be waiting for it. */
export function deadEnds(evidence: Evidence): Advice[] {
  const { game, player, buildings, stock } = evidence;
  const home = buildings.find(({ id }) => player.warehouses.includes(id));
  if (!home) return [];
  const allowed = typesOf(game.rules, tribeOf(game, player.index)).filter(
    ({ index }) => !player.forbidden.includes(index),
  );
  return game.rules.content.wares.flatMap(({ name }, ware): Advice[] => {
    // One that has plenty is the usual case, and is told apart quickly.
    if (!allowed.some(({ cost }) => cost.some(({ good, count }) => good === ware && count > stock[ware])))
      return [];
    const makers = allowed.filter((type) => makes(type, ware));
    const least = Math.min(...makers.map(({ cost }) => cost.find(({ good }) => good === ware)?.count ?? 0));
    const isTooLow = (counts: { stock: Int32Array }): boolean => counts.stock[ware] < least;
    if (makers.length === 0 || !isTooLow(evidence) || !isLasting(evidence, isTooLow)) return [];
    if (buildings.some((building) => makes(typeOf(game, building), ware))) return [];
    const material = name.toLowerCase();
    const links = [
      noneOf(makers.map(({ entry }) => entry)),
      `it takes ${least} ${material} to build, and the stock is ${stock[ware]}`,
    ];
    const summary = `No more ${material} can be made`;
    return [{ kind: 'stuck', node: home.node, summary, root: summary, cause: chained(links) }];
  });
}
