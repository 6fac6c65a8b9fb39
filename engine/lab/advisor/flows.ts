import { NONE } from '../../map/lattice';
import { productivity } from '../../sim/economy/productivity';
import { isFinished, typeOf } from '../../sim/game';
import type { Road } from '../../sim/state';
import { get } from '../../sim/store';
import { waitingFor } from '../../sim/transport/flag-traffic';
import { flagsOf } from '../../sim/transport/road-ends';
import { type Advice, type Evidence, isJammed } from './advice';
import { middleOf } from './look';
import { makes } from './roots';

/** Jammed roads that meet are one jam, which is placed at its longest queue. The longest comes first. */
export function jams(evidence: Evidence): Advice[] {
  const { game, player } = evidence;
  const byQueue = (a: Road, b: Road): number => waitingFor(game, b) - waitingFor(game, a);
  const jammed = player.roads
    .map((id) => get(game.state.roads, id))
    .filter((road) => isJammed(evidence, road));
  const untold = new Set(jammed.sort(byQueue));
  const advice: Advice[] = [];
  for (const worst of untold) {
    const jam = new Set([worst]);
    for (const road of jam) {
      const flags = flagsOf(road);
      for (const other of untold)
        if (flags.includes(other.flag0) || flags.includes(other.flag1)) jam.add(other);
    }
    for (const road of jam) untold.delete(road);
    const carriers = worst.carrier !== NONE ? `${worst.path.length - 1} steps long` : 'no carrier';
    advice.push({
      kind: 'jam',
      node: middleOf(worst),
      summary: jam.size > 1 ? `${jam.size} roads are jammed` : 'A road is jammed',
      root: 'jam',
      cause: `${jam.size > 1 ? 'the worst has ' : ''}${waitingFor(game, worst)} waiting, ${carriers}`,
    });
  }
  return advice;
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
      ? [
          {
            kind: 'surplus',
            node: maker.node,
            summary: `The ${name.toLowerCase()} stock piles up`,
            root: name,
            cause,
          },
        ]
      : [];
  });
}
