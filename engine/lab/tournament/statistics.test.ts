import { expect, test } from 'vitest';
import { randomOf } from '../../map/chance';
import { changeStudy } from './change-study';
import type { Fixture, Plan } from './plan';
import { playedGames } from './results';
import { shareInterval, studentQuantile } from './statistics';
import { fairnessStudy } from './studies';
import { inventRecords, requestFor, shippedMods, twoRichStarts } from './testing/studies';
import { verdictOf } from './verdict';

const TRIALS = 400;
/** 5%, and two standard errors of so many trials. */
const MOST_WRONG = 0.072;
const random = randomOf(7, 0);
/** Skewed, and now and then a rout, as land is. */
const luck = () => Math.exp(0.6 * (random() + random() - 1)) * (random() < 0.05 ? 0.1 : 1);

function sharesOfAnswers(plan: Plan, landsOf: (fixture: Fixture) => number[], trials = TRIALS) {
  const shares = { fair: 0, unfair: 0, better: 0, worse: 0, same: 0, unknown: 0 };
  for (let trial = 0; trial < trials; trial++)
    shares[verdictOf(plan, playedGames(plan, inventRecords(plan, landsOf)), 0)!.answer] += 1 / trials;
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
