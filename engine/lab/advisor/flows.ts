import { productivity } from '../../sim/economy/productivity';
import { isFinished, typeOf } from '../../sim/game';
import { get } from '../../sim/store';
import { type Advice, type Evidence, isLasting } from './advice';
import { middleOf, queueOf } from './look';
import { makes } from './roots';

/** The longest queue first. */
export function jams(evidence: Evidence): Advice[] {
  const { game, player } = evidence;
  return player.roads
    .map((id) => get(game.state.roads, id))
    .filter((road) => isLasting(evidence, ({ jams }) => jams.has(middleOf(road))) && queueOf(game, road) > 0)
    .sort((a, b) => queueOf(game, b) - queueOf(game, a))
    .map((road) => {
      const steps = road.path.length - 1;
      const carriers = road.carriers.length > 0 ? `${steps} steps long` : 'no carrier';
      const cause = `${queueOf(game, road)} waiting, ${carriers}`;
      return { kind: 'jam', node: middleOf(road), summary: 'A road is jammed', cause };
    });
}

/** Each is placed at its busiest maker. */
export function surpluses({ game, player, buildings, stock, looks, thresholds }: Evidence): Advice[] {
  return game.rules.content.wares.flatMap(({ name }, ware): Advice[] => {
    const growth = stock[ware] - (looks.at(0)?.stock ?? stock)[ware];
    const target = player.targetStocks[ware];
    if (growth < thresholds.SURPLUS_GROWTH || stock[ware] * 100 < target * thresholds.SURPLUS_PERCENT)
      return [];
    const maker = buildings
      .filter((building) => isFinished(building) && makes(typeOf(game, building), ware))
      .sort((a, b) => productivity(game, b) - productivity(game, a))
      .at(0);
    const cause = `${stock[ware]} and rising, for a target of ${target}`;
    return maker
      ? [{ kind: 'surplus', node: maker.node, summary: `The ${name.toLowerCase()} stock piles up`, cause }]
      : [];
  });
}
