import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureOf, fullRotation, gamesOf } from './plan';
import { resultsOf } from './results';
import { tournamentStudy } from './studies';
import { endingWith, inventRecords, requestFor } from './testing/studies';

const { plan } = tournamentStudy(requestFor({ games: 8 }));

test('in a full rotation every player has every start equally often, and the shards hold each game once', () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(sizes, sizes, fc.integer({ min: 1, max: 7 }), (starts, players, count) => {
      const maps = starts.map((length) => ({
        ...plan.maps[0],
        starts: Array.from({ length }, (_, at) => ({ slot: at + 1, node: at })),
      }));
      const lineUps = players.map((length) => Array.from({ length }, () => plan.lineUps[0][0]));
      const mixed = { ...plan, maps, lineUps, games: fullRotation(starts, players) };
      const fixtures = gamesOf(mixed).map((game) => fixtureOf(mixed, game));
      for (const { map, lineUp, seats } of fixtures) {
        const alike = fixtures.filter((other) => other.map === map && other.lineUp === lineUp);
        for (const seat of seats.keys())
          expect(alike.filter(({ entrants }) => entrants[seat] === 0)).toHaveLength(
            alike.length / seats.length,
          );
      }
      expect(new Set(fixtures.map(({ seed }) => seed)).size).toBe(mixed.games);
      const shared = Array.from({ length: count }, (_, at) => gamesOf(mixed, { index: at + 1, count }));
      expect(shared.flat().sort((a, b) => a - b)).toEqual(gamesOf(mixed));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('results tell a strong start from a strong player, in whatever order the games ended', () => {
  const records = inventRecords(plan, () => [300, 100]);
  const results = resultsOf(plan, records);
  expect(results.bySlot).toMatchObject([{ wins: 8, games: 8, landShare: 0.75 }, { wins: 0 }]);
  expect(results.byPlayer).toMatchObject([
    { player: 1, wins: 4, games: 8 },
    { player: 2, wins: 4 },
  ]);
  expect(resultsOf(plan, records.toReversed())).toEqual(results);
});

test('missing, duplicated and failed games are named, and each game counts once', () => {
  const [first, second, third] = inventRecords(plan, () => [300, 100]);
  const failed = { plan: '', game: 4, outcome: { error: 'no room' } };
  const results = resultsOf(plan, [
    first,
    second,
    second,
    third,
    { ...third, outcome: endingWith([1, 2]) },
    failed,
  ]);
  expect(results.bySlot[0].games).toBe(3);
  expect(results.notes).toEqual([
    '4 games missing: 5–8.',
    '2 games found more than once, and counted once: 2–3.',
    '1 game ended differently when played twice: 3.',
    '1 game failed and left out: 4.',
  ]);
});
