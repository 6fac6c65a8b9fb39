import type { Lattice } from '../../map/lattice';
import { minutes } from '../../sim/time';
import type { Alert } from '../inspect/alerts';
import { COLLAPSE_TICKS, type Fall, RUIN_TICKS } from '../view/scene-types';

/** Of each kind. A full list forgets its older half. */
const MOST_KEPT = 20_000;
/** For each player, and as many again of the routine ones, which would soon push out an attack or a find. */
export const ALERTS_LISTED = 50;
const ROUTINE: Alert['kind'][] = ['finished', 'landGained'];
/** A fight raises an alarm at every blow. */
const REPEAT = { ticks: minutes(1), steps: 5 };

/** The alerts and fallen buildings of a run, oldest first. The game forgets both, and a jump skips them. */
export class Chronicle {
  #alerts: Alert[] = [];
  #falls: Fall[] = [];

  /** One that repeats the fresh news of the same place is left out. */
  addAlert(lattice: Pick<Lattice, 'distance'>, alert: Alert): void {
    add(
      this.#alerts,
      alert,
      REPEAT.ticks,
      ({ player, text, node }) =>
        player === alert.player && text === alert.text && lattice.distance(node, alert.node) <= REPEAT.steps,
    );
  }

  addFall(fall: Fall): void {
    add(this.#falls, fall, 1, ({ node }) => node === fall.node);
  }

  /** Newest first. */
  alertsAt(tick: number): Alert[] {
    const routine: number[] = [];
    const others: number[] = [];
    return this.#alerts
      .filter(({ time }) => time <= tick)
      .reverse()
      .filter(({ player, kind }) => {
        const counts = ROUTINE.includes(kind) ? routine : others;
        return (counts[player] = (counts[player] ?? 0) + 1) <= ALERTS_LISTED;
      });
  }

  /** Those that still lie in ruins. The clock of a game that is over stands still, so there all have collapsed. */
  fallsAt(tick: number, isOver: boolean): Fall[] {
    const falls = between(this.#falls, tick - RUIN_TICKS, tick);
    return isOver
      ? falls.map((fall) => ({ ...fall, time: Math.min(fall.time, tick - COLLAPSE_TICKS) }))
      : falls;
  }

  /** A copy that ends at a tick. */
  until(tick: number): Chronicle {
    const copy = new Chronicle();
    copy.#alerts = between(this.#alerts, -1, tick);
    copy.#falls = between(this.#falls, -1, tick);
    return copy;
  }

  /** Takes in what happened before its own beginning. */
  prepend(past: Chronicle): void {
    this.#alerts = [...past.#alerts, ...this.#alerts];
    this.#falls = [...past.#falls, ...this.#falls];
  }
}

const countUntil = (list: { time: number }[], tick: number): number =>
  list.findLastIndex(({ time }) => time <= tick) + 1;

const between = <Item extends { time: number }>(list: Item[], after: number, until: number): Item[] =>
  list.slice(countUntil(list, after), countUntil(list, until));

/** What is played again is known already: it lies before the last item, or repeats one of the latest `ticks`. */
function add<Item extends { time: number }>(
  list: Item[],
  item: Item,
  ticks: number,
  isSame: (other: Item) => boolean,
): void {
  if (item.time < (list.at(-1)?.time ?? 0) || between(list, item.time - ticks, item.time).some(isSame))
    return;
  if (list.push(item) > MOST_KEPT) list.splice(0, MOST_KEPT / 2);
}
