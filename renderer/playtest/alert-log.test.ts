import { expect, test } from 'vitest';
import type { Alert } from '../../engine/lab/inspect/alerts';
import { minutes } from '../../engine/sim/time';
import { withAlerts } from './alert-log';

const line = { distance: (a: number, b: number) => Math.abs(a - b) };
const attack = (minute: number, node: number, player = 0): Alert => ({
  time: minutes(minute),
  player,
  kind: 'attacked',
  node,
  text: 'Attacked',
});

test('an alert replaces only a fresh one of the same place', () => {
  const added = [attack(0, 0), attack(2, 0), attack(2, 20), attack(2.5, 1)];
  expect(withAlerts(line, [], added)).toEqual([added[3], added[2], added[0]]);
});

test('a busy player does not push out the alerts of another', () => {
  const many = Array.from({ length: 80 }, (_, minute) => attack(minute, 0, 1));
  const log = withAlerts(line, [attack(0, 0)], many);
  expect([log.length, log[0], log.at(-1)]).toEqual([51, many[79], attack(0, 0)]);
});
