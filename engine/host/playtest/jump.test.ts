import { expect, test } from 'vitest';
import { totalStock } from '../../ai/survey';
import type { Condition } from '../../lab/history/conditions';
import { Landscape } from '../../lab/testing/test-match';
import { timelineOn } from '../../lab/testing/test-timeline';
import { minutes, seconds } from '../../sim/time';
import { Jump } from './jump';

test('a game runs until a count, a decision or the limit, on new ground and on old', async () => {
  const timeline = await timelineOn(new Landscape(undefined, [40, 40]).richStart([20, 20]));
  const runUntil = async (until: Condition, to = minutes(20)) =>
    (await new Jump(timeline, timeline.run, to, until, () => {}).play(() => true))!;
  const boards = () => {
    const { game } = timeline.match;
    return totalStock(game, game.state.players[0])[game.rules.goodIndex.get('boards')!];
  };

  const count = boards() - 6;
  const low = await runUntil({ kind: 'stock', player: 0, good: 'boards', comparison: 'atMost', count });
  expect([low.outcome, boards() <= count]).toEqual(['met', true]);
  await timeline.seek(low.time - seconds(1));
  expect(boards()).toBeGreaterThan(count);

  const built = await runUntil({
    kind: 'buildings',
    player: null,
    building: 'vale_sawmill',
    comparison: 'atLeast',
    count: 1,
  });
  expect(built.finding).toEqual({ text: 'Sawmill: 1', player: 0 });

  await timeline.seek(0);
  const decided = await runUntil({ kind: 'decision', player: 0, words: 'SAWMILL build' });
  expect(decided.finding?.text).toMatch(/^BuildOnDemand: .*sawmill/i);
  expect(decided.time).toBeLessThan(built.time);

  const limit = timeline.match.time + 50;
  expect(await runUntil({ kind: 'marker', player: null, marker: 'attack' }, limit)).toEqual({
    outcome: 'reached',
    time: limit,
  });
});
