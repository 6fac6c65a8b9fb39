import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { loadShippedContent } from '../../host/shipped-mods';
import { landscape } from '../testing/landscape';
import { TinyWorld } from '../testing/tiny-world';
import { minutes } from '../time';

const FENFOLK = fileURLToPath(new URL('../../../tests/mods/fenfolk', import.meta.url));

test('a tribe with no houses, fish ponds, three grades of miner and an arena runs as data alone', async () => {
  const content = await loadShippedContent([FENFOLK]);
  const world = new TinyWorld({
    content,
    players: [{ at: [14, 14], tribe: 'fenfolk' }],
    shape: landscape(content, [
      { at: [9, 18], radius: 2, terrain: 'mountain', resource: ['coal', 20] },
      { at: [8, 18], resource: ['iron', 20] },
      { at: [10, 18], resource: ['gold', 20] },
    ]),
  });
  world.build('fen_digger_hut', [21, 17]);
  world.build('fen_fish_farm', [20, 13]);
  const mine = world.build('fen_mine', [9, 18]);
  world.build('fen_arena', [14, 19]);
  const upgradeOnceThereIs = (senior: string) => {
    world.runUntil(() => world.made(senior) === 1, minutes(20));
    world.command({ type: 'upgrade', node: mine.node });
  };

  upgradeOnceThereIs('fen_chief_miner');
  expect([world.made('coal'), world.made('iron')]).toEqual([4, 0]);
  upgradeOnceThereIs('fen_master_miner');
  expect([world.made('iron'), world.made('gold')]).toEqual([6, 0]);
  world.runUntil(() => world.stock('fen_hero') === 3, minutes(20));

  expect(world.made('fen_miner')).toBe(3);
  // No water lies on the map, so each pair of fish came from a pit.
  expect(world.made('fish')).toBeLessThanOrEqual(2 * world.made('fen_peat'));
  expect(world.made('fen_settler')).toBeGreaterThan(15);
});
