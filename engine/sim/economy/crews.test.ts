import { describe, expect, test } from 'vitest';
import { EAST, NORTH, RuleWorld, WEST } from '../testing/rule-world';
import { minutes } from '../time';

const GRADES = {
  junior: { cost: { settler: 1, pickaxe: 1 }, becomes: 'senior', experience: 3 },
  senior: { becomes: 'master', experience: 5 },
  master: {},
};

const making = (ware: string, crew: string[], when?: object) => ({
  crew,
  recipes: [{ when, time: 20, outputs: { [ware]: 1 } }],
});

const graded = (buildings: Record<string, object>, stock: Record<string, number>) =>
  new RuleWorld({ workers: GRADES, buildings, stock });

test('a building works only with its whole crew, and names who is missing', () => {
  const world = graded({ pit: making('coal', ['hand', 'junior', 'junior']) }, { pickaxe: 1 });
  const pit = world.open('pit');
  world.run(minutes(2));
  expect(world.kinds(pit.crew)).toEqual(['hand', 'junior', null]);
  expect([pit.idle, pit.idleAbout, world.made('coal')]).toEqual(['noWorker', world.good('junior'), 0]);
  world.setStock({ pickaxe: 1 });
  world.runUntil(() => world.made('coal') > 0);
});

describe('experience', () => {
  test('it raises a worker grade by grade, and he keeps his post', () => {
    const world = graded({ pit: making('coal', ['junior']) }, { pickaxe: 1 });
    const pit = world.open('pit');
    const gradeAfter = (runs: number) => {
      world.runUntil(() => world.made('coal') === runs);
      return world.kinds(pit.crew)[0];
    };
    expect([2, 3, 7, 8, 12].map(gradeAfter)).toEqual(['junior', 'senior', 'senior', 'master', 'master']);
  });

  test('"needsExperience" holds until nobody of the crew can learn more', () => {
    const world = graded(
      { pit: making('coal', ['hand', 'junior'], { needsExperience: true }) },
      { pickaxe: 1 },
    );
    const pit = world.open('pit');
    world.run(minutes(6));
    expect([world.made('coal'), pit.idle]).toEqual([8, 'notNeeded']);
  });
});

describe('seniors', () => {
  const buildings = {
    pit: making('coal', ['junior']),
    shaft: making('iron', ['senior']),
    deep: making('gold', ['junior', 'senior', 'master']),
  };

  test("one fills a junior's post, but no junior a senior's", () => {
    const world = graded(buildings, { master: 1 });
    const pit = world.open('pit');
    world.runUntil(() => world.made('coal') > 0);
    expect(world.kinds(pit.crew)).toEqual(['master']);

    const other = graded(buildings, { junior: 3 });
    const shaft = other.open('shaft');
    other.run(minutes(2));
    expect(shaft.idle).toBe('noWorker');
  });

  test.each([1, 2])('one moves on to a post of his own, with %i pickaxes in all', (pickaxe) => {
    const world = graded(buildings, { pickaxe });
    const pit = world.open('pit', EAST);
    const shaft = world.open('shaft', NORTH);
    world.runUntil(() => world.made('iron') > 0);
    expect(world.kinds(shaft.crew)).toEqual(['senior']);
    expect(world.kinds(pit.crew)[0] === null).toBe(pickaxe === 1);
  });

  test('each gets the highest post that he can fill, in whatever order they are listed', () => {
    const world = graded(buildings, { master: 1, senior: 1, pickaxe: 1 });
    const deep = world.open('deep');
    world.runUntil(() => world.made('gold') > 0, minutes(1));
    expect(world.kinds(deep.crew)).toEqual(['junior', 'senior', 'master']);
  });

  test('one who works out of doors is called away too', () => {
    const work = { find: { ground: 'arable' }, reach: 5, seconds: 30, do: { place: 'grain_seed' } };
    const field = { crew: ['junior'], recipes: [{ steps: [{ work }] }] };
    const world = graded({ ...buildings, field }, { master: 1 });
    world.open('field', WEST);
    world.run(minutes(5));
    world.open('shaft');
    world.runUntil(() => world.made('iron') > 0, minutes(3));
    expect(world.made('master')).toBe(0);
  });
});

describe('training', () => {
  const lesson = (level: string) => ({ steps: [{ consume: { coin: 1 } }, { wait: 10 }, { train: level }] });
  const recipes = [lesson('private'), lesson('corporal')];

  test('a school passes soldiers through every level that it teaches, and sends them home', () => {
    const world = new RuleWorld({
      buildings: { school: { crew: ['hand'], garrison: 2, recipes } },
      stock: { private: 3, corporal: 1, major: 1, coin: 20 },
    });
    const school = world.open('school');
    world.runUntil(() => world.stock('major') === 5);
    expect([world.used('coin'), school.idle, school.soldiers]).toEqual([7, 'nobodyToTrain', []]);
  });

  test('an outpost raises its garrison, and keeps it', () => {
    const world = new RuleWorld({
      buildings: { post: { territory: 5, garrison: 2, recipes } },
      stock: { private: 3, coin: 20 },
    });
    const post = world.open('post');
    world.run(minutes(4));
    expect(world.kinds(post.soldiers)).toEqual(['major', 'major']);
    expect([world.used('coin'), world.stock('private')]).toEqual([4, 1]);
  });

  test('a lesson that is not wanted at first is given once it is', () => {
    const world = new RuleWorld({
      buildings: {
        post: {
          territory: 5,
          garrison: 1,
          recipes: [recipes[1], { ...recipes[0], when: { needed: 'corporal' } }],
        },
      },
      stock: { private: 1, coin: 1 },
    });
    world.open('post');
    world.run(minutes(2));
    expect(world.made('corporal')).toBe(0);
    world.command({ type: 'setTargetStock', good: 'corporal', count: 1 });
    world.runUntil(() => world.made('corporal') === 1, minutes(2));
  });
});
