import { expect, test } from 'vitest';
import { randomOf } from '../../map/chance';
import { changeStudy } from './change-study';
import type { Fixture, Plan } from './plan';
import { playedGames } from './results';
import { estimateAcross, shareInterval, studentQuantile } from './statistics';
import { fairnessStudy } from './studies';
import { inventRecords, requestFor, shippedMods, twoRichStarts } from './testing/studies';
import { verdictOf } from './verdict';

const TRIALS = 400;
/** 5%, and two standard errors of so many trials. */
const MOST_WRONG = 0.072;
const random = randomOf(7, 0);
/** Skewed, and now and then a rout, as land is. */
const luck = () => Math.exp(0.6 * (random() + random() - 1)) * (random() < 0.05 ? 0.1 : 1);

const verdictFrom = (...given: Parameters<typeof inventRecords>) =>
  verdictOf(given[0], playedGames(given[0], inventRecords(...given)), 0)!;

function sharesOfAnswers(plan: Plan, landsOf: (fixture: Fixture) => number[], trials = TRIALS) {
  const shares = { fair: 0, unfair: 0, better: 0, worse: 0, same: 0, unknown: 0 };
  for (let trial = 0; trial < trials; trial++) shares[verdictFrom(plan, landsOf).answer] += 1 / trials;
  return shares;
}

test('quantiles and intervals are those of the tables', () => {
  expect(studentQuantile(0.05, 1)).toBeCloseTo(12.706, 3);
  expect(studentQuantile(0.05, 7)).toBeCloseTo(2.365, 3);
  expect(studentQuantile(0.01, 30)).toBeCloseTo(2.75, 3);
  expect(shareInterval(0.8, 10)).toEqual([0.4902, 0.9433]);
  expect(shareInterval(0, 10)).toEqual([0, 0.2775]);
});

test('an AI that is no better is seldom called so, even on a lopsided map; one that is better mostly is', () => {
  const request = requestFor({ games: 32 }, { 'ai/expand.csv': 'name,value\nSPACING,4' });
  const { plan } = changeStudy(request, { name: 'before', mods: shippedMods });
  const landsWith = (strength: number) => (fixture: Fixture) =>
    fixture.entrants.map((entrant, seat) => 1000 * luck() * (seat + 1) * (entrant === 0 ? strength : 1));
  const equal = sharesOfAnswers(plan, landsWith(1));
  expect(equal.better + equal.worse).toBeLessThan(MOST_WRONG);
  expect(sharesOfAnswers(plan, landsWith(1.6), 50).better).toBeGreaterThan(0.8);
});

test('of four starts, one at the edge of harmless is seldom called unfair, and one past tolerable seldom fair', () => {
  const { map } = twoRichStarts().start([32, 6]).start([32, 26]);
  const { plan } = fairnessStudy(requestFor({ games: 24 }, undefined, map));
  const calm = () => 0.8 + 0.4 * random();
  const landsWith = (last: number) => () =>
    [(4 - last) / 3, (4 - last) / 3, (4 - last) / 3, last].map((part) => 1000 * part * calm());
  expect(sharesOfAnswers(plan, landsWith(0.9)).unfair).toBeLessThan(MOST_WRONG);
  expect(sharesOfAnswers(plan, landsWith(0.8)).fair).toBeLessThan(MOST_WRONG);
  expect(sharesOfAnswers(plan, landsWith(1), 50).fair).toBeGreaterThan(0.9);
});

test('an interval across unlike groups is narrow, and misses no more often than it says', () => {
  const misses = Array.from({ length: 2000 }, () => {
    const groups = [-5, 1, 4].map((middle) =>
      [0, 0, 0, 0].map(() => middle * (1 + (random() + random() - 1) / 5)),
    );
    const [low, high] = estimateAcross(groups).interval;
    expect(high - low).toBeLessThan(1.5);
    return low > 0 || high < 0;
  });
  expect(misses.filter(Boolean).length / misses.length).toBeLessThan(MOST_WRONG);
});

test('a start with its share of land and few buildings is named, however unlike the tribes fare there', () => {
  const { plan } = fairnessStudy(requestFor({ games: 12 }, undefined, twoRichStarts().start([32, 6]).map));
  const buildings = ({ lineUp }: Fixture) => [80, [20, 47, 68][lineUp] + 4 * random(), 75];
  expect(verdictFrom(plan, () => [1000, 1000, 1000], buildings)).toMatchObject({
    slots: [2],
    sentence: expect.stringMatching(/^Unfair: start 2 ends with \d+% fewer buildings than an even share, in/),
  });
  expect(verdictFrom(plan, () => [1180, 920, 901]).sentence).toMatch(
    /^Unfair: start 1 ends with 18% more .*, and start 3 seems the weakest/,
  );
});

test('a sure but tiny gain is no difference, and a clear one in buildings is told beside it', () => {
  const request = requestFor({}, { 'ai/expand.csv': 'name,value\nSPACING,4' });
  const { plan } = changeStudy(request, { name: 'before', mods: shippedMods });
  const ending = (changed: number) => (fixture: Fixture) =>
    fixture.entrants.map((entrant) => (entrant === 0 ? changed : 100));
  expect(verdictFrom(plan, ending(102), ending(60))).toMatchObject({
    answer: 'same',
    sentence: expect.stringMatching(/1\.0% more land .* and 25\.0% fewer buildings/),
  });
});

test('a start that always conquers hides a change, which is then not called no difference', () => {
  const request = requestFor({}, { 'ai/expand.csv': 'name,value\nSPACING,4' });
  const { plan } = changeStudy(request, { name: 'before', mods: shippedMods });
  const games = playedGames(
    plan,
    inventRecords(plan, () => [1000, 0]),
  );
  for (const { played } of games) played.decidedBy = 'conquest';
  expect(verdictOf(plan, games, 0)?.sentence).toMatch(/^The games cannot tell: in every pair/);
});

test('there is no answer from too few games, nor before the last', () => {
  const { plan } = fairnessStudy(requestFor());
  const games = playedGames(
    plan,
    inventRecords(plan, () => [1000, 100]),
  );
  expect(verdictOf(plan, games, 0)?.answer).toBe('unfair');
  expect(verdictOf(plan, games.slice(1), 1)?.sentence).toMatch(/^No answer yet/);
  expect(verdictOf({ ...plan, games: 4 }, games.slice(0, 4), 0)?.sentence).toMatch(/^Too few games/);
});
