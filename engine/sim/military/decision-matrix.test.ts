import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { compileRules } from '../../mod/compile/compile-rules';
import { createDice } from '../random';
import { contentWith } from '../testing/test-content';
import { chooseColumn, mergeRows } from './decision-matrix';

test('rows merge by their highest weights, which give the odds', () => {
  const weights = mergeRows([
    [0.2, 0, 0.6],
    [0.4, 0.2, 0.1],
  ]);
  expect(weights).toEqual([0.4, 0.2, 0.6]);
  const dice = createDice(1, 0);
  const odds = [0, 0, 0];
  for (let draw = 0; draw < 60_000; draw++) odds[chooseColumn(weights, dice)] += 1 / 60_000;
  expect(odds).toEqual([1 / 3, 1 / 6, 1 / 2].map((share) => expect.closeTo(share, 2)));
});

test('all zeros, or no row at all, mean idle', () => {
  expect(chooseColumn([0, 0], createDice(1, 0))).toBe(NONE);
  expect(chooseColumn(mergeRows([]), createDice(1, 0))).toBe(NONE);
});

test.each([
  ['name,strike\nSLEEPY,1\n', /wolf\.csv.*2.*SLEEPY is not one of the fightStates/],
  ['name,howl\nENGAGED,1\n', /wolf\.csv.*2.*"howl" is not one of the fightActions/],
  ['name,strike\nENGAGED,2\n', /wolf\.csv.*2.*from 0 to 1/],
])('a faulty matrix is refused with its place: %j', (table, message) => {
  expect(() => compileRules(contentWith({ 'war/wolf.csv': table }))).toThrow(message);
});
