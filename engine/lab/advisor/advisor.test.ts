import { expect, test } from 'vitest';
import { runUntil } from '../../sim/clock';
import { landscape } from '../../sim/testing/landscape';
import { HOME, RoadWorld } from '../../sim/testing/road-world';
import { contentWith, shippedContent } from '../../sim/testing/test-content';
import { type Spot, TinyWorld } from '../../sim/testing/tiny-world';
import { minutes } from '../../sim/time';
import { encodeState } from '../state-codec';
import type { Advice } from './advice';
import { Advisor } from './advisor';
import { MAX_SAMPLES } from './trends';

const MINE: Spot = [17, 12];
const BAKERY: Spot = [9, 14];

/** All that is said in ten minutes, asked each minute. */
function follow(world: TinyWorld, advisor = new Advisor(world.game)): Advice[] {
  return Array.from({ length: 10 }).flatMap(() => {
    world.run(minutes(1));
    advisor.observe();
    return advisor.adviceFor(0);
  });
}

/** A well feeds a bakery, which feeds a mine. */
function town({ well = true, coal = 15, stock = {}, content = shippedContent } = {}) {
  const shape = landscape(content, [{ at: MINE, radius: 2, terrain: 'mountain', resource: ['coal', coal] }]);
  const world = new TinyWorld({ content, shape });
  world.setStock({ bread: 0, fish: 0, meat: 0, flour: 40, ...stock });
  world.connect(world.place('vale_coal_mine', MINE));
  world.connect(world.place('vale_bakery', BAKERY));
  if (well) world.connect(world.place('vale_well', [13, 16]));
  return world;
}

function haul(...stops: Spot[]) {
  const world = new RoadWorld();
  world.storehouse([24, 9]);
  world.lay(HOME, ...stops, [24, 9]);
  world.send('stone', 40);
  return world;
}

const kindsOf = (advice: Advice[]) => [...new Set(advice.map(({ kind }) => kind))];

test('a sound town gets no advice', () => {
  expect(follow(town())).toEqual([]);
});

test('a shortage is traced to the missing well, and told once', () => {
  const world = town({ well: false });
  const advisor = new Advisor(world.game);
  expect(kindsOf(follow(world, advisor))).toEqual(['shortage']);
  expect(advisor.memory.alerts).toMatchObject([
    { cause: 'no bread ← no water ← no well', lastSeen: minutes(10) },
  ]);
  expect(advisor.adviceFor(0)).toMatchObject([
    {
      kind: 'shortage',
      node: world.node(BAKERY),
      summary: 'Coal mine idle 100%',
      cause: 'no bread ← no water ← no well',
    },
  ]);

  world.connect(world.place('vale_well', [13, 16]));
  follow(world, advisor);
  expect(advisor.adviceFor(0)).toEqual([]);
});

test('a missing tool is named', () => {
  const world = town({ stock: { pickaxe: 0 } });
  expect(follow(world)[0]).toMatchObject({
    kind: 'tool',
    node: world.node(MINE),
    summary: 'Coal mine has no miner',
    cause: 'no pickaxe ← no metalworks',
  });
});

test('a shortage is traced through a missing worker to the tool', () => {
  const world = new TinyWorld();
  world.setStock({ wood: 0, axe: 0, vale_woodcutter: 0 });
  world.connect(world.place('vale_sawmill', BAKERY));
  world.connect(world.place('vale_woodcutter_hut', [13, 16]));
  expect(follow(world).findLast(({ kind }) => kind === 'shortage')?.cause).toBe(
    'no wood ← no woodcutter ← no axe ← no metalworks',
  );
});

test('a material whose maker can no longer be afforded is named, though nothing waits for it', () => {
  const withBoards = (boards: number) => {
    const world = new TinyWorld();
    world.setStock({ boards });
    return world;
  };
  expect(follow(withBoards(1)).at(-1)).toMatchObject({
    summary: 'No more boards can be made',
    cause: 'no sawmill ← it takes 2 boards to build, and the stock is 1',
  });
  expect(follow(withBoards(2))).toEqual([]);
});

test('an empty mine is named', () => {
  const world = town({ coal: 0 });
  expect(follow(world).at(-1)).toMatchObject({
    kind: 'deposit',
    node: world.node(MINE),
    summary: 'Coal mine has run out',
    cause: 'no coal within reach',
  });
});

test('a deposit is reported before it is empty', () => {
  const world = town({ coal: 0 });
  world.game.state.amounts[world.node(MINE)] = 3;
  expect(new Advisor(world.game).adviceFor(0)).toMatchObject([
    { summary: 'Coal mine is running out', cause: 'about 6 more coal within reach' },
  ]);
});

test('a long road is jammed by a load that short ones carry', () => {
  const world = haul();
  expect(follow(world).at(-1)).toMatchObject({ kind: 'jam', node: world.node([16, 9]) });
  expect(follow(haul([10, 9], [12, 9], [14, 9], [16, 9], [18, 9], [20, 9], [22, 9]))).toEqual([]);
});

test('a workshop behind a jam is traced to that road', () => {
  const world = new RoadWorld();
  const mill = world.buildingAt('vale_mill', [24, 13]);
  world.storehouse([24, 9]);
  world.lay(HOME, [24, 9], [24, 13]);
  world.send('stone', 80);
  world.setStock({ grain: 30 });
  world.game.state.players[0].ranks[world.good('grain')] = 999;
  const shortage = follow(world).findLast(({ kind }) => kind === 'shortage');
  expect(mill.idle).toBe('noInput');
  expect(shortage).toMatchObject({
    node: world.node([16, 9]),
    cause: 'no grain ← a jammed road from the warehouse',
  });
});

test('bread piles up with a bakery too many, unless the table allows it', () => {
  const overbaked = (content = shippedContent) => {
    const world = town({ content, stock: { bread: 20, water: 40, flour: 60 } });
    world.connect(world.place('vale_bakery', [8, 10]));
    return follow(world);
  };
  expect(overbaked().at(-1)).toMatchObject({ kind: 'surplus', summary: 'The bread stock piles up' });
  expect(follow(town({ stock: { bread: 20, water: 40, flour: 60 } }))).toEqual([]);
  const lenient = contentWith({ 'rules/advisor.csv': 'name,value\nSURPLUS_PERCENT,1000' });
  expect(kindsOf(overbaked(lenient))).not.toContain('surplus');
});

test('other lasting trouble is listed, and like buildings share an entry', () => {
  const world = new TinyWorld();
  world.place('vale_quarry', [16, 12]);
  world.place('vale_quarry', [8, 14]);
  expect(new Advisor(world.game).adviceFor(0)).toMatchObject([
    { kind: 'stuck', summary: 'Quarry ×2 are stuck', cause: 'No road joins it to a warehouse.' },
  ]);
});

test('advice leaves the game as it would have been', () => {
  const [advised, alone] = [town({ well: false }), town({ well: false })];
  follow(advised);
  alone.run(minutes(10));
  expect(encodeState(advised.game.state)).toEqual(encodeState(alone.game.state));
});

test('trends follow the ledger each minute, and thin out evenly in a long game', () => {
  const world = town();
  const advisor = new Advisor(world.game);
  follow(world, advisor);
  const flour = advisor.trends.of(0, world.good('flour'));
  expect(flour.times).toEqual(Array.from({ length: 11 }, (_, minute) => minutes(minute)));
  expect([flour.stock[0], flour.stock[10]]).toEqual([40, world.stock('flour')]);
  expect(flour.used[10]).toBeGreaterThan(10);

  while (advisor.due <= minutes(1101)) {
    runUntil(world.game, advisor.due);
    advisor.observe();
  }
  const { times, made } = advisor.trends.of(0, world.good('bread'));
  expect(times.length).toBeLessThanOrEqual(MAX_SAMPLES);
  expect([...times.slice(0, 2), ...times.slice(-3)]).toEqual([0, 4, 1096, 1100, 1101].map(minutes));
  expect(made.at(-1)).toBe(world.made('bread'));
});
