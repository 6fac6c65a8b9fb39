import type { Alert } from '../../engine/lab/inspect/alerts';
import type { Lattice } from '../../engine/map/lattice';
import { minutes } from '../../engine/sim/time';

/** For each player. */
const MAX_ALERTS = 50;
const REPEAT = { ticks: minutes(1), steps: 5 };

/** The log, newest first, after more alerts. One that repeats the news of the same place takes its place. */
export function withAlerts(lattice: Pick<Lattice, 'distance'>, log: Alert[], added: Alert[]): Alert[] {
  const repeats = (alert: Alert, old: Alert): boolean =>
    alert.player === old.player &&
    alert.text === old.text &&
    alert.time - old.time < REPEAT.ticks &&
    lattice.distance(alert.node, old.node) <= REPEAT.steps;
  const counts: number[] = [];
  return added
    .reduce((kept, alert) => [alert, ...kept.filter((old) => !repeats(alert, old))], log)
    .filter(({ player }) => (counts[player] = (counts[player] ?? 0) + 1) <= MAX_ALERTS);
}
