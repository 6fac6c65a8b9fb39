import { expect, test } from 'vitest';
import { buildingsOf } from '../../ai/survey';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import { typeOf } from '../../sim/game';
import { ROUTER_NAMES } from '../../sim/state';
import { minutes } from '../../sim/time';
import { createMatch, type Match } from '../match';
import type { MatchSetup, Seat } from '../match-types';
import { decodeState, encodeState } from '../state-codec';
import { Landscape, matchOn, quickJs } from '../testing/test-match';
import { answer, type Answer, type Details, type Topic } from './questions';
import { Records } from './records';
import { recordsSchema } from './records-schema';

const land = new Landscape().richStart([24, 22]);
const AREA = { centre: land.node([24, 22]), radius: 20 };

async function replay(match: Match, tick: number) {
  const again = await createMatch(land.content, match.setup, quickJs, { from: null, upcoming: match.inputs });
  again.runUntil(tick);
  return again;
}

function watch(match: Match, records = new Records()) {
  records.attach(match);
  const watched = { match, records, matchAt: (tick: number) => replay(match, tick) };
  return {
    ...watched,
    ask: async <About extends Topic>(topic: About, ...details: Details<About>) =>
      (await answer(watched, { topic, details })) as Answer<About>,
    playTo(minute: number) {
      while (match.time < minutes(minute)) {
        match.runUntil(Math.min(records.due, minutes(minute)));
        records.observe();
      }
      return this;
    },
  };
}

const watchNew = async (seats: Partial<Seat>[] = [], setup: Partial<MatchSetup> = {}) =>
  watch(await matchOn(land, seats, setup));
const built = ({ game }: Match) => buildingsOf(game, game.state.players[0]);
const game = (await watchNew()).playTo(8);

test('a building tells who wanted it, which sites lost, and the cells and lines that decided', async () => {
  const { content } = land;
  const hut = built(game.match).find((own) => typeOf(game.match.game, own).entry.id.includes('woodcutter'))!;
  const { origin, decision } = (await game.ask('why', hut.node))!;
  const { wantedBy, options, cells, lines, time } = decision!;
  expect([origin, time, wantedBy?.behaviour]).toEqual(['decision', hut.placedAt, 'ManageEconomy']);
  expect(options.length).toBeGreaterThan(2);
  expect(options[0].node).toBe(hut.node);
  for (const { score, parts } of options) {
    expect(Object.values(parts!).reduce((sum, part) => sum + part, 0)).toBeCloseTo(score);
    expect(cells.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(parts!)));
  }
  expect(cells[0].name).toMatch(/^ai\/manage-economy\./);
  expect(lines[0].file).toBe(content.scripts['ai/placing.ts'].file);
  expect(content.scripts['ai/placing.ts'].text.split('\n')[lines[0].line - 1]).toContain('explain(');
});

test('a game that nobody watched gives the same reasons, by replay', async () => {
  const late = watch(await replay(game.match, game.match.time));
  const [home, ...others] = built(game.match);
  expect((await late.ask('why', home.node))?.origin).toBe('start');
  for (const { node } of others) expect((await game.ask('why', node))?.origin).toBe('decision');
  for (const { node } of [others[0], others.at(-1)!])
    expect(await late.ask('why', node)).toEqual(await game.ask('why', node));
  expect(await late.ask('why', 0)).toBeNull();
  const pastless = { ...late, matchAt: () => Promise.resolve(late.match) };
  expect(await answer(pastless, { topic: 'why', details: [others[0].node] })).toMatchObject({
    origin: 'forgotten',
  });
});

test('a settled headquarters and a human’s building are told apart', async () => {
  const nomad = (await watchNew([{ begins: 'nomad' }])).playTo(4);
  const late = watch(await replay(nomad.match, nomad.match.time));
  expect((await late.ask('why', built(nomad.match)[0].node))?.decision?.behaviour).toBe('FoundTown');

  const human = await watchNew([{ ai: null }]);
  const node = land.node([27, 25]);
  expect(human.match.command(0, { type: 'build', building: 'vale_well', node })).toBeNull();
  expect((await human.ask('why', node))?.origin).toBe('human');
});

test('the log is searched by behaviour and words, and a saved one gives details by replay', async () => {
  const { headlines, total, behaviours } = await game.ask('decisions', {
    behaviour: 'BuildOnDemand',
    text: 'WOODCUTTER builds',
    limit: 1,
  });
  expect(headlines).toMatchObject([{ summary: expect.stringMatching(/^builds a woodcutter/) as string }]);
  expect(total).toBeGreaterThanOrEqual(1);
  expect(behaviours).toContain('Expand');
  expect((await game.ask('decisions', { player: 1, limit: 9 })).total).toBe(0);

  const saved = recordsSchema.parse(decodeState(encodeState(game.records.toData() as never)));
  const loaded = watch(await replay(game.match, game.match.time), new Records(saved));
  expect(await loaded.ask('decision', headlines[0])).toEqual(await game.ask('decision', headlines[0]));
  expect(await loaded.ask('figures')).toEqual(await game.ask('figures'));
  expect(await loaded.ask('advice', 0)).toEqual(await game.ask('advice', 0));
});

test('records are those of the straight run after a rewind, and after a branch', async () => {
  const straight = game.records.toData();
  const rewound = watch(await replay(game.match, minutes(2.5)), new Records(straight));
  expect(rewound.playTo(5).records.toData()).toEqual(straight);

  const branch = watch(await replay(game.match, minutes(2.5)), game.records.until(minutes(2.5)));
  expect(branch.records.trends.times).toEqual([0, 1, 2].map(minutes));
  expect(branch.playTo(8).records.toData()).toEqual(straight);
  expect(game.records.toData()).toEqual(straight);
});

test('trends end on the figures of the report', async () => {
  const [{ land, buildings, people, strength }] = await game.ask('figures');
  const [report] = game.match.report();
  expect([land.at(-1), buildings.at(-1)]).toEqual([report.land, report.buildings]);
  expect(people.at(-1)).toBe((await game.ask('realm', 0)).people);
  expect(strength.at(-1)).toBeGreaterThan(0);
});

test('an agent shows its queue by priority, and draws its circles and its ring', async () => {
  const { requests, drawings } = (await game.ask('agent', 0))!;
  const priorities = requests.map(({ priority }) => priority);
  expect(priorities).toEqual(priorities.toSorted((one, other) => other - one));
  expect(requests.some(({ blocker, aim }) => blocker && aim)).toBe(true);
  expect(drawings.map(({ title }) => title)).toEqual(['Defence ring', 'Build circles']);
  expect(drawings[0].rings[0].centre).toBe(built(game.match)[0].node);
});

test.each(ROUTER_NAMES)(
  'with the %s router, routes follow roads, and no question changes the game',
  async (router) => {
    const asked = await watchNew([], { router });
    const { lattice, rules } = asked.match.game;
    let [arriving, signs] = [0, 0];
    for (let minute = 1; minute <= 4; minute += 0.5) {
      asked.playTo(minute);
      await Promise.all([
        asked.ask('searchMap', 0, AREA),
        asked.ask('worth', 0, AREA),
        asked.ask('agent', 0),
      ]);
      const onRoads = new Set((await asked.ask('traffic', 0)).roads.flatMap(({ path }) => path));
      for (const good of rules.content.wares.keys()) {
        signs += (await asked.ask('signs', 0, good)).length;
        for (const { tag, node } of await asked.ask('journeys', 0, good)) {
          const { path, goal } = (await asked.ask('route', 0, tag))!;
          expect(path[0]).toBe(node);
          expect(
            path
              .slice(1)
              .every((step, at) => lattice.direction(path[at], step) !== NONE && onRoads.has(step)),
          ).toBe(true);
          if (goal && router === 'table') expect(path.at(-1)).toBe(lattice.neighbour(goal.node, SOUTH_EAST));
          if (path.length > 2) arriving++;
        }
      }
    }
    expect(arriving).toBeGreaterThan(3);
    expect(signs > 0).toBe(router !== 'table');
    expect(asked.match.hash()).toBe((await replay(asked.match, asked.match.time)).hash());
  },
);
