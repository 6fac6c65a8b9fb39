import { describe, expect, test } from 'vitest';
import { compileRules } from '../../mod/compile/compile-rules';
import { loadContent } from '../../mod/load-content';
import { readShippedMods } from '../../host/shipped-mods';
import { buildingAt } from '../land/structures';
import { prospectAt } from '../military/targets';
import { landscape } from '../testing/landscape';
import { shippedContent } from '../testing/test-content';
import { ThoroughPlayer } from '../testing/thorough-player';
import { type Spot, TinyWorld } from '../testing/tiny-world';
import { minutes, seconds } from '../time';

const mountain = (at: Spot, resource: string) => ({
  at,
  radius: 2,
  terrain: 'mountain',
  resource: [resource, 20] as [string, number],
});

const RICH_LAND = landscape(shippedContent, [
  mountain([12, 17], 'coal'),
  mountain([10, 22], 'iron'),
  mountain([12, 27], 'gold'),
  mountain([17, 32], 'stone'),
  { at: [22, 9], radius: 3, object: 'oak_old' },
  { at: [15, 11], radius: 2, object: 'rocks_6' },
  { at: [31, 11], radius: 2, object: 'deer' },
  { at: [26, 35], radius: 3, terrain: 'water', resource: ['fish', 20] },
]);

const OUTPOSTS: Spot[] = [
  [29, 22],
  [16, 22],
  [19, 16],
  [25, 16],
  [19, 27],
  [25, 27],
];

describe.each(shippedContent.tribes.map(({ id }) => id))('%s', (tribe) => {
  test('it needs no mod but base, and makes everything that it uses', async () => {
    const mods = (await readShippedMods()).filter(
      ({ root }) => root.endsWith('base') || root.endsWith(tribe),
    );
    const { buildings, goods } = compileRules(loadContent(mods));
    const made = buildings.flatMap(({ recipes }) =>
      recipes.flatMap(({ outputs }) => outputs.map(({ good }) => good)),
    );
    const used = [
      ...buildings.flatMap(({ cost, holds, upgrade }) => [...cost, ...holds, ...(upgrade?.cost ?? [])]),
      ...goods.flatMap(({ cost }) => cost),
    ];
    const unmade = used.filter(({ good }) => !goods[good].worker && !made.includes(good));
    expect(unmade.map(({ good }) => goods[good].id)).toEqual([]);
    expect(buildings.filter(({ entry }) => entry.size !== 'wall').length).toBeGreaterThanOrEqual(25);
  });

  test('from its starting stock it runs every building, makes every ware and rank, and takes an outpost', () => {
    const world = new TinyWorld({
      size: [52, 44],
      players: [{ at: [22, 22], tribe }, { at: [45, 22] }],
      shape: RICH_LAND,
    });
    const player = new ThoroughPlayer(world, OUTPOSTS);
    while (player.outstanding.length > 0 && world.game.state.time < minutes(240)) {
      player.takeTurn();
      world.run(seconds(40));
    }
    expect(player.outstanding).toEqual([]);

    world.setStock({ vale_recruit: 1 }, world.headquarters(1));
    const outpost = world.connect(world.place('vale_guardhouse', [38, 22], 1));
    world.runUntil(() => outpost.claims);
    const prospect = prospectAt(world.game, 0, outpost.node);
    if (typeof prospect === 'string') throw new Error(prospect);
    world.command({ type: 'attack', node: outpost.node, soldiers: prospect.soldiers.length });
    world.runUntil(() => buildingAt(world.game, outpost.node)?.owner === 0);
  });
});
