import { expect, test } from 'vitest';
import { NONE } from '../../map/lattice';
import { all } from '../../sim/store';
import { Battlefield } from '../../sim/testing/battlefield';
import { shippedContent } from '../../sim/testing/test-content';
import { seconds } from '../../sim/time';
import { encodeState } from '../state-codec';
import { inspectFighter, watchDraws } from './fighter';

/** A quarryman goes to work beside a den. */
function wolves() {
  const objectOf = (id: string) => shippedContent.objects.findIndex((object) => object.id === id);
  const world = new Battlefield({
    players: [{ at: [8, 12] }],
    shape(map, node) {
      map.objects[node([21, 12])] = objectOf('wolf_den');
      map.objects[node([19, 12])] = objectOf('rocks_6');
    },
  });
  world.build('vale_quarry', [13, 12]);
  return world;
}

test('a creature shows the rows, odds and throw behind what it then does, and plays as if unwatched', () => {
  const [world, unwatched] = [wolves(), wolves()];
  const { game } = world;
  watchDraws(game);
  const pack = all(game.state.units).filter(({ owner }) => owner === NONE);
  expect(inspectFighter(game, pack[0].id, pack[0].good)).toMatchObject({ task: 'sleep', turn: null });
  expect(inspectFighter(game, pack[0].id, 0)).toBeNull();

  while (!pack.some(({ task }) => task === 'fight') && game.state.time < seconds(600)) world.run(1);
  const { id, good } = pack.find(({ task }) => task === 'fight')!;
  const { turn } = inspectFighter(game, id, good)!;
  const { odds, die, action } = turn!.throws.at(-1)!;
  const upTo = (column: number) => odds.slice(0, column).reduce((sum, share) => sum + share, 0);
  expect(turn).toMatchObject({ time: game.state.time, rows: ['ENGAGED'], facts: { engaged: 1 } });
  expect(shippedContent.fightActions[action].does).toBe('strike');
  expect([upTo(action) <= die, die < upTo(action + 1)]).toEqual([true, true]);

  unwatched.run(game.state.time);
  expect(encodeState(game.state)).toEqual(encodeState(unwatched.game.state));
});
