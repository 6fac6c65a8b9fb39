import { expect, test } from 'vitest';
import { reveal } from '../sim/land/vision';
import { TinyWorld } from '../sim/testing/tiny-world';
import { Counter } from './features';
import { viewOfPlayer } from './town-sites';

test('a deposit that is dug out under the fog counts as it was last seen', () => {
  const world = new TinyWorld({ size: [70, 30], players: [{ at: [14, 14] }] });
  const { game } = world;
  const [player] = game.state.players;
  const eye = { player: 0, node: world.node([50, 14]), radius: 2 };
  const known = () => [
    new Counter(game, player, { resource: 'coal' }).around(eye.node, 0),
    viewOfPlayer(game, player).amountAt(eye.node),
  ];
  game.state.resources[eye.node] = game.rules.content.resources.findIndex(({ id }) => id === 'coal');
  game.state.amounts[eye.node] = 9;
  expect(known()).toEqual([0, 0]);
  reveal(game, eye);
  game.state.amounts[eye.node] = 2;
  expect(known()).toEqual([9, 9]);
  reveal(game, eye);
  expect(known()).toEqual([2, 2]);
});
