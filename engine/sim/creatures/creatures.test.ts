import { expect, test } from 'vitest';
import { Scene } from '../../lab/view/scene';
import { Watcher } from '../../lab/view/watcher';
import { NONE } from '../../map/lattice';
import { runUntil } from '../clock';
import { Due } from '../events';
import { fightersOf } from '../military/fighters';
import { listProspects } from '../military/targets';
import { wound } from '../military/wounds';
import { all } from '../store';
import { Battlefield, captains, pendingEvents, recruits } from '../testing/battlefield';
import { contentWith, shippedContent } from '../testing/test-content';
import { minutes, seconds } from '../time';

function wilds(lair, spot, content = shippedContent, more = (_map, _node) => undefined) {
  let map;
  const shape = (shaped, node) => {
    map = shaped;
    map.objects[node(spot)] = content.objects.findIndex(({ id }) => id === lair);
    more(map, node);
  };
  const world = new Battlefield({ content, players: [{ at: [8, 12] }], shape });
  const creatures = () => all(world.game.state.units).filter(({ owner }) => owner === NONE);
  return { world, game: world.game, map, node: world.node(spot), creatures };
}

const kindOf = ({ rules }, { good }) => rules.content.creatures[good - rules.goods.length].id;

test('creatures sleep without any event while nobody is near, and can be seen', () => {
  const { world, game, map, creatures } = wilds('raider_camp', [30, 12]);
  world.run(minutes(1));
  expect(creatures().map(({ task }) => task)).toEqual(['sleep', 'sleep', 'sleep', 'sleep']);
  expect([Due.unit, Due.alert, Due.respawn].map((due) => pendingEvents(game, due))).toEqual([0, 0, 0]);
  const scene = new Scene(map);
  scene.apply(new Watcher(game, map).frame());
  const { workers, creatures: kinds } = game.rules.content;
  expect(
    [...scene.units.values()].map(({ owner, type }) => [owner, kinds[type - workers.length].id]),
  ).toEqual(['raider', 'raider', 'raider', 'shaman'].map((id) => [NONE, id]));
});

test('wolves fall on a worker who comes near, and then go back to sleep', () => {
  const rock = shippedContent.objects.findIndex(({ id }) => id === 'rocks_6');
  const { world, game, creatures } = wilds('wolf_den', [21, 12], shippedContent, (map, node) => {
    map.objects[node([19, 12])] = rock;
  });
  const quarry = world.build('vale_quarry', [13, 12]);
  world.runUntil(() => world.lost('vale_quarryman', 0) === 1);
  expect(world.notices).toContain('0 attacked');
  expect(game.state.reserved.includes(1)).toBe(false);
  world.command({ type: 'demolish', node: quarry.node });
  world.fightItOut();
  expect(creatures().map(({ task }) => task)).toEqual(['sleep', 'sleep', 'sleep']);
});

test('a tower shoots the wolves that come out', () => {
  const { world, game, node } = wilds('wolf_den', [28, 12]);
  world.outpost('vale_fortress', [19, 12], 0, recruits(2));
  const tower = world.place('vale_wall_tower', [24, 10]);
  world.run(minutes(1));
  expect(tower.shotAt).toBe(NONE);
  world.command({ type: 'attack', node, soldiers: 1 });
  world.runUntil(() => tower.shotAt !== NONE, minutes(1));
  expect(game.lattice.distance(tower.node, tower.shotNode)).toBeLessThanOrEqual(4);
});

test('a lair slowly replaces its fallen, one at a time', () => {
  const { world, game, creatures } = wilds('wolf_den', [30, 12]);
  for (const wolf of creatures().slice(1)) wound(game, wolf, 1000);
  const counts = [4, 2, 5, 30].map((span) => {
    world.run(minutes(span));
    return creatures().length;
  });
  expect(counts).toEqual([1, 2, 3, 3]);
});

test.each(['wolf_den', 'raider_camp'])('soldiers clear a %s for good, and go home', (lair) => {
  const { world, game, node, creatures } = wilds(lair, [30, 12]);
  const home = world.outpost('vale_fortress', [19, 12], 0, captains(6));
  expect(listProspects(game, 0)).toMatchObject([{ node, kind: 'lair', defenders: creatures().length }]);
  world.command({ type: 'attack', node, soldiers: 5 });
  world.fightItOut();
  world.run(minutes(20));
  expect([game.state.objects[node], creatures(), game.guarded.size]).toEqual([NONE, [], 0]);
  expect(world.notices).toContain('0 cleared');
  expect(home.soldiers.length).toBe(6 - world.lost('vale_captain', 0));
});

/** A soldier who neither falls nor runs, and barely scratches. */
const sturdy = { workers: { vale_recruit: { soldier: { health: 10_000, attack: 1 } } } };

function tasksOver(game, unit, span) {
  const tasks = new Set();
  for (const end = game.state.time + span; game.state.time < end; runUntil(game, game.state.time + 5)) {
    tasks.add(unit.task === 'step' && unit.facing === NONE ? 'loiter' : unit.task);
    expect(
      fightersOf(game).filter(({ owner, task }) => owner === NONE && task === 'fight').length,
    ).toBeLessThan(3);
  }
  return [...tasks].sort();
}

test('a shaman who cannot reach a surrounded enemy loiters, casts or heals, and closes in when a place is free', () => {
  const objects = { raider_camp: { lair: { creatures: ['raider', 'raider', 'shaman'] } } };
  const { world, game, node, creatures } = wilds(
    'raider_camp',
    [30, 12],
    contentWith({ 'data/test.json': { ...sturdy, objects } }),
  );
  world.outpost('vale_fortress', [19, 12], 0, recruits(2));
  const [first, second, shaman] = creatures();
  world.command({ type: 'attack', node, soldiers: 1 });
  world.runUntil(() => first.task === 'fight' && second.task === 'fight' && shaman.task === 'cast');
  expect(tasksOver(game, shaman, seconds(25))).toEqual(['cast', 'loiter']);

  first.wounds = 60;
  expect(tasksOver(game, shaman, seconds(20))).toContain('heal');
  expect(first.wounds).toBeLessThan(60);

  wound(game, second, 1000);
  world.runUntil(() => shaman.task === 'fight', seconds(30));
});

test('a mod adds a state, an action and a creature that uses them', () => {
  const content = contentWith({
    'data/test.json': {
      ...sturdy,
      fightStates: { far_off: { when: { foeSteps: { min: 2 } } } },
      fightActions: { sling: { does: 'cast', reach: 6, power: 50 } },
      creatures: { slinger: { name: 'Slinger', health: 5000, attack: 20, matrix: 'war/slinger' } },
      objects: { wolf_den: { lair: { creatures: ['slinger'] } } },
    },
    'war/slinger.csv': 'name,sling,strike\nFAR_OFF,1,\nENGAGED,,1\n',
  });
  const { world, game, node, creatures } = wilds('wolf_den', [30, 12], content);
  world.outpost('vale_fortress', [19, 12], 0, recruits(2));
  world.command({ type: 'attack', node, soldiers: 1 });
  const [slinger] = creatures();
  expect(kindOf(game, slinger)).toBe('slinger');
  expect(tasksOver(game, slinger, seconds(20))).toEqual(expect.arrayContaining(['cast', 'fight']));
});
