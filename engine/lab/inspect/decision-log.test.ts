import { expect, test } from 'vitest';
import { DecisionLog, MAX_DETAILED, MAX_HEADLINES } from './decision-log';

const said = (time: number, summary: string, player = 0) => ({
  time,
  player,
  behaviour: 'Expand',
  summary,
  lines: [],
  options: [],
  cells: [],
});

test('a behaviour is heard again only once it has something new to say', () => {
  const log = new DecisionLog();
  for (const made of [said(1, 'a'), said(2, 'a', 1), said(3, 'a'), said(4, 'b'), said(5, 'a')]) log.add(made);
  expect(log.find({ limit: 9 }).headlines.map(({ time }) => time)).toEqual([5, 4, 2, 1]);
});

test('a long game keeps the latest decisions, within the limits', () => {
  const log = new DecisionLog();
  const count = MAX_HEADLINES + MAX_DETAILED;
  for (let time = 1; time <= count; time++) log.add(said(time, `wants ${time}`));
  expect(log.headlines.length).toBeLessThanOrEqual(MAX_HEADLINES);
  expect(log.detailed).toHaveLength(MAX_DETAILED);
  expect(log.find({ limit: 1 }).headlines[0].time).toBe(count);
});
