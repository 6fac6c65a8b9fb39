import { expect, test } from 'vitest';
import { randomOf } from '../../map/chance';
import { tablesFor } from '../../mod/tables/ai-tables';
import { shippedContent } from '../../sim/testing/test-content';
import type { Task } from '../tournament/task';
import { endingWith, requestFor } from '../tournament/testing/studies';
import { CANDIDATE, placeOf, tunableCells, valueAtPlace, withVariant } from './cells';
import { tune } from './tune';
import { type Goal, tuningStudy } from './tuning-study';

const cellsOf = (...rows: string[]) => rows.map((row) => ({ table: 'ai/expand', row, column: 'value' }));

/** `edgeOf` is the first player's, as a logarithm. The second start is always far the better one. */
async function tuneOn(
  goal: Goal,
  edgeOf: (values: number[]) => number,
  rows = ['SLEEP_SECONDS', 'LAND_WEIGHT'],
) {
  const random = randomOf(3, 0);
  const rounds: Task[][] = [];
  const study = tuningStudy(requestFor({ games: 400 }), cellsOf(...rows), goal);
  const tuning = await tune(study, (tasks) => {
    rounds.push(tasks);
    const outcomes = tasks.map(({ entrants, variant }) => {
      const values = (variant?.values.length ? variant.values : study.cells).map(({ value }) => value);
      return endingWith(
        entrants.map(
          (entrant, seat) =>
            1000 * Math.exp(seat * 0.3 + random() * 0.3 + (entrant === 0 ? edgeOf(values) : 0)),
        ),
      );
    });
    return Promise.resolve(outcomes);
  });
  return { tuning, rounds };
}

test('the search finds a far optimum through noise, within its budget, and checks it on unseen seeds', async () => {
  const loss = ([sleep, weight]: number[]) =>
    Math.log(sleep / 600) ** 2 / 10 + Math.log((weight + 1) / 20) ** 2 / 10;
  const { tuning, rounds } = await tuneOn({ kind: 'win' }, (values) => loss([40, 100]) - loss(values));
  expect(loss(tuning.changes.map(({ to }) => to))).toBeLessThan(0.05);
  expect(tuning).toMatchObject({ confirmed: true, unseen: { winRate: 1 } });
  expect(rounds.flat()).toHaveLength(400);
  const searched = new Set(rounds.slice(0, -1).flatMap((tasks) => tasks.map(({ seed }) => seed)));
  expect(rounds.at(-1)?.filter(({ seed }) => searched.has(seed))).toEqual([]);
});

test('cells without effect give no sure gain', async () => {
  expect((await tuneOn({ kind: 'win' }, () => 0)).tuning.sentence).toMatch(/^No sure gain/);
});

test('balancing brings two tribes level', async () => {
  const goal: Goal = { kind: 'balance', tribes: ['valefolk', 'highhold'] };
  const { tuning } = await tuneOn(goal, ([sleep]) => Math.log(200 / sleep) / 3, ['SLEEP_SECONDS']);
  expect(tuning).toMatchObject({ confirmed: true, before: { winRate: 1 } });
  expect(Math.abs(tuning.unseen.lead.mean)).toBeLessThan(0.05);
});

test('every shipped cell is searched within its range, from its own value', () => {
  for (const cell of Object.keys(shippedContent.tables).flatMap((table) =>
    tunableCells(shippedContent, table),
  )) {
    expect(valueAtPlace(cell, 0)).toBeGreaterThanOrEqual(cell.min);
    expect(valueAtPlace(cell, 1)).toBeLessThanOrEqual(cell.max);
    expect(valueAtPlace(cell, placeOf(cell) + 1e-9) / (cell.value || 1)).toBeCloseTo(cell.value ? 1 : 0, 1);
  }
});

test('a candidate’s values reach its own AI alone', () => {
  const values = [
    { table: 'ai/characters/raider/wage-war', row: 'SMALLEST_ARMY', column: 'value', value: 7 },
  ];
  const content = withVariant(shippedContent, { values, ai: 'raider' });
  const armyOf = (id: string) =>
    tablesFor(
      content,
      content.ais.find((ai) => ai.id === id)!,
    )['ai/wage-war'].SMALLEST_ARMY.cells.value;
  expect([CANDIDATE, 'raider'].map(armyOf)).toEqual([7, 2]);
});
