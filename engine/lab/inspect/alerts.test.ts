import { expect, test } from 'vitest';
import { Battlefield, captains, recruits } from '../../sim/testing/battlefield';
import { alertOf } from './alerts';

function alertsOfTaking(targetOf) {
  const world = new Battlefield();
  const { game } = world;
  const tower = world.outpost('vale_watchtower', [32, 12], 1, recruits(1));
  world.outpost('vale_fortress', [20, 12], 0, captains(5));
  const texts: string[] = [];
  game.hooks.onNotice = (player, notice) => {
    const alert = ['captured', 'lost'].includes(notice.kind) && alertOf(game, [], player, notice);
    if (alert) texts.push(`${player}: ${alert.text}`);
  };
  world.command({ type: 'attack', node: targetOf(world, tower).node, soldiers: 4 });
  world.fightItOut();
  return texts;
}

test('both sides hear which outpost has changed hands', () => {
  expect(alertsOfTaking((_, tower) => tower)).toEqual([
    '0: Watchtower captured',
    '1: Watchtower lost to the enemy',
  ]);
});

test('a warehouse is not said to be captured, since it burns', () => {
  expect(alertsOfTaking((world) => world.place('vale_storehouse', [29, 15], 1))).toEqual([
    '0: Storehouse burnt down',
    '1: Storehouse lost to the enemy',
  ]);
});
