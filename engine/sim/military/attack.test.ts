import { expect, test } from 'vitest';
import { encodeState } from '../../lab/state-codec';
import { execute } from '../commands/execute';
import { typeOf } from '../game';
import { buildingAt } from '../land/structures';
import { all, get } from '../store';
import { Battlefield, captains, recruits } from '../testing/battlefield';
import { contentWith } from '../testing/test-content';
import { minutes, seconds } from '../time';
import { guardsOwnDoor } from './defence';
import { fightersOf, woundsOf } from './fighters';
import { soldiersInside } from './garrison';
import { listProspects, prospectAt } from './targets';

function front(ours, theirs, options = {}) {
  const world = new Battlefield(options);
  const target = world.outpost('vale_watchtower', [32, 12], 1, theirs);
  const home = world.outpost('vale_fortress', [20, 12], 0, ours);
  return { world, game: world.game, home, target, node: target.node };
}

const idsOf = (game, units) => units.map(({ good }) => game.rules.goods[good].id);

test('the strongest march out, one always stays, and asking changes nothing', () => {
  const { world, game, home, node } = front(['vale_guard', 'vale_recruit', 'vale_captain'], recruits(2));
  const before = encodeState(game.state);
  expect(listProspects(game, 0)).toEqual([
    { node, kind: 'outpost', owner: 1, defenders: 2, defence: 44, soldiers: [61, 32], underWay: 0 },
  ]);
  expect(Buffer.compare(encodeState(game.state), before)).toBe(0);
  expect(execute(game, 0, { type: 'attack', node, soldiers: 3 })).toBe(
    'only 2 of your soldiers can attack it',
  );
  world.command({ type: 'attack', node, soldiers: 1 });
  expect(idsOf(game, fightersOf(game))).toEqual(['vale_captain']);
  world.command({ type: 'attack', node, soldiers: 1 });
  expect(idsOf(game, soldiersInside(game, home))).toEqual(['vale_recruit']);
  expect(prospectAt(game, 0, node)).toMatchObject({ soldiers: [], underWay: 2 });
});

test('what is unseen, civilian, allied or across the sea cannot be attacked', () => {
  const refusal = ({ game }, node) => execute(game, 0, { type: 'attack', node, soldiers: 1 });
  const foes = front(recruits(3), recruits(1));
  expect(refusal(foes, foes.world.headquarters(1).node)).toBe('you cannot see that place');
  expect(refusal(foes, foes.world.place('vale_well', [30, 8], 1).node)).toMatch(/^only a lair/);
  const players = [
    { at: [8, 12], team: 0 },
    { at: [46, 12], team: 0 },
  ];
  const allies = front(recruits(3), recruits(1), { players });
  expect(refusal(allies, allies.node)).toMatch(/^only a lair/);
  const sea = foes.game.rules.content.terrains.findIndex((terrain) => terrain.class === 'water');
  const shape = (map, at) => {
    for (let y = 0; y < map.height; y++) map.terrains.fill(sea, at([25, y]) * 2, at([29, y]) * 2);
  };
  const parted = front(recruits(3), recruits(1), { shape });
  expect(refusal(parted, parted.node)).toMatch(/a way there/);
  expect(listProspects(parted.game, 0)).toEqual([]);
});

test('a captured outpost changes hands with its flag and land, and what stood on that land burns', () => {
  const { world, game, node } = front(captains(5), recruits(2));
  const well = world.place('vale_well', [30, 8], 1).node;
  world.command({ type: 'attack', node, soldiers: 4 });
  world.fightItOut();
  world.run(seconds(30));
  const won = buildingAt(game, node);
  expect([won.owner, get(game.state.flags, won.flag).owner, game.state.owners[well]]).toEqual([0, 0, 0]);
  expect(typeOf(game, won).entry.id).toBe('vale_watchtower');
  expect(soldiersInside(game, won).length).toBeGreaterThan(1);
  expect(buildingAt(game, well)).toBeNull();
  expect(world.lost('vale_recruit', 1)).toBe(2);
  expect(world.notices).toEqual(
    expect.arrayContaining(['1 attacked', '0 captured', '1 lost', '1 destroyed']),
  );
});

test("another tribe's outpost becomes one of the capturer's own", () => {
  const world = new Battlefield({ players: [{ at: [8, 12] }, { at: [46, 12], tribe: 'wildwood' }] });
  const { game } = world;
  const wildwood = game.rules.tribes[game.state.players[1].tribe];
  const type = wildwood.buildings
    .map((at) => game.rules.buildings[at].entry)
    .find((e) => e.garrison && e.territory);
  const { node } = world.outpost(type.id, [32, 12], 1, [wildwood.entry.soldier]);
  world.outpost('vale_fortress', [20, 12], 0, captains(3));
  world.command({ type: 'attack', node, soldiers: 2 });
  world.fightItOut();
  expect(game.rules.tribes[game.state.players[0].tribe].buildings).toContain(buildingAt(game, node).type);
});

test('defenders come out two at a time, beat off a weaker attack, go back in and heal', () => {
  const { world, game, target, node } = front(recruits(5), captains(4));
  world.command({ type: 'attack', node, soldiers: 4 });
  let mostOut = 0;
  world.runUntil(() => {
    mostOut = Math.max(mostOut, fightersOf(game).filter(guardsOwnDoor).length);
    return game.state.fighters.length === 0;
  });
  world.run(seconds(5));
  const wounds = () => soldiersInside(game, target).reduce((sum, unit) => sum + woundsOf(game, unit), 0);
  expect([mostOut, buildingAt(game, node)]).toEqual([2, target]);
  expect(wounds()).toBeGreaterThan(0);
  world.run(minutes(3));
  expect(wounds()).toBe(0);
});

test('an ally close by sends help to an outnumbered outpost', () => {
  const players = [{ at: [8, 12] }, { at: [46, 6], team: 1 }, { at: [46, 20], team: 1 }];
  const { world, game, target, node } = front(recruits(4), recruits(1), { players });
  world.outpost('vale_fortress', [39, 21], 2, captains(5));
  world.command({ type: 'attack', node, soldiers: 3 });
  expect(fightersOf(game).filter(({ owner }) => owner === 2)).toHaveLength(2);
  world.fightItOut();
  expect(buildingAt(game, node)).toBe(target);
});

test('a retreat brings everybody back', () => {
  const { world, game, home, node } = front(recruits(4), captains(2));
  world.command({ type: 'attack', node, soldiers: 3 });
  world.run(seconds(5));
  world.command({ type: 'retreat', node });
  world.run(seconds(10));
  expect(soldiersInside(game, home)).toHaveLength(4);
  expect(execute(game, 0, { type: 'retreat', node })).toBe('none of your soldiers is attacking that');
});

test('a headquarters defends itself from its stock, and with it falls all that its player has', () => {
  const world = new Battlefield();
  const { game } = world;
  const { node } = world.headquarters(1);
  world.setStock({ vale_recruit: 3 }, world.headquarters(1));
  world.build('vale_sawmill', [50, 15], 1);
  world.run(minutes(1));
  world.outpost('vale_fortress', [33, 12], 0, captains(6));
  expect(prospectAt(game, 0, node)).toMatchObject({ kind: 'warehouse', defenders: 3, defence: 66 });
  world.command({ type: 'attack', node, soldiers: 5 });
  world.runUntil(() => game.state.players[1].defeated);
  expect(world.lost('vale_recruit', 1)).toBe(3);
  expect(buildingAt(game, node)).toBeNull();
  expect(all(game.state.wares).filter(({ owner }) => owner === 1)).toEqual([]);
  expect(world.notices).toEqual(expect.arrayContaining(['0 defeated', '1 defeated']));
  world.run(minutes(2));
});

test('the numbers of war are mod data', () => {
  const content = contentWith({ 'rules/war.csv': 'name,value\nATTACK_STEPS,11\n' });
  const { game, node } = front(recruits(3), recruits(1), { content });
  expect(prospectAt(game, 0, node)).toMatchObject({ soldiers: [] });
});

test('a capture takes no land from an ally, even where it is the nearer one', () => {
  const players = [{ at: [8, 6], team: 0 }, { at: [46, 12] }, { at: [8, 20], team: 0 }];
  const world = new Battlefield({ players });
  const { game } = world;
  world.outpost('vale_fortress', [24, 22], 2, recruits(1));
  const { node } = world.outpost('vale_watchtower', [32, 12], 1, recruits(1));
  world.outpost('vale_fortress', [20, 8], 0, captains(3));
  const { land } = game.state.players[2];
  expect(game.state.owners[world.node([30, 15])]).toBe(2);
  world.command({ type: 'attack', node, soldiers: 2 });
  world.fightItOut();
  expect([buildingAt(game, node).owner, game.state.players[2].land]).toEqual([0, land]);
});

test('soldiers who muster in sight of an enemy come outside to fight', () => {
  const world = new Battlefield();
  const { state } = world.game;
  const homes = [
    world.outpost('vale_watchtower', [22, 12], 0, recruits(6)),
    world.outpost('vale_watchtower', [33, 12], 1, recruits(6)),
  ];
  world.command({ type: 'attack', node: homes[0].node, soldiers: 5 }, 1);
  const fighters = () => state.fighters.map((id) => state.units.items[id]!);
  world.runUntil(() => fighters().some(({ task }) => task === 'fight'));
  world.command({ type: 'attack', node: homes[1].node, soldiers: 3 });
  world.runUntil(() => {
    expect(fighters().filter(({ task, path }) => task === 'fight' && path.at(-1) === homes[0].node)).toEqual(
      [],
    );
    return state.fighters.length === 0;
  });
});
