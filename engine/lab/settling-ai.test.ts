import { describe, expect, test } from 'vitest';
import { findTownSites } from '../ai/town-sites';
import { readWorthRules } from '../ai/site-worth/worth-rules';
import type { Decision } from '../script/decisions';
import { buildingAt } from '../sim/land/structures';
import { hasExplored } from '../sim/land/vision';
import { setOwner } from '../sim/land/territory';
import { createDice } from '../sim/random';
import { isNomad } from '../sim/scouting/nomads';
import { contentFinding } from '../sim/testing/scouting';
import { contentWith, shippedContent } from '../sim/testing/test-content';
import { TinyWorld } from '../sim/testing/tiny-world';
import { minutes, seconds } from '../sim/time';
import type { Match } from './match';
import { Landscape, matchOn } from './testing/test-match';

const withCells = (table: string, cells: Record<string, number>) =>
  contentWith({
    [`ai/${table}.csv`]: ['name,value', ...Object.entries(cells).map((cell) => cell.join())].join('\n'),
  });

function listen(match: Match, behaviour: string): Decision[] {
  const decisions: Decision[] = [];
  match.onDecision = (decision) => decision.behaviour === behaviour && decisions.push(decision);
  return decisions;
}

async function nomadOn(land: Landscape, tribe = 'valefolk') {
  const match = await matchOn(land, [{ tribe }], { start: 'nomad' });
  return { match, player: match.game.state.players[0], decisions: listen(match, 'FoundTown') };
}

describe('FoundTown', () => {
  test('scouts move first for one turn, each its own way, while the wagon waits', async () => {
    const land = new Landscape(shippedContent, [64, 64]).start([32, 32]);
    const { match, player } = await nomadOn(land);
    match.runUntil(seconds(14));
    const [wagon, ...scouts] = player.rovers;
    expect([wagon.node, wagon.order]).toEqual([land.node([32, 32]), 'wait']);
    for (const [index, { node }] of scouts.entries()) {
      expect(match.game.lattice.distance(node, wagon.node)).toBeGreaterThan(8);
      expect(match.game.lattice.distance(node, scouts[(index + 1) % 3].node)).toBeGreaterThan(8);
    }
  });

  test.each(shippedContent.tribes.map(({ id }) => id))(
    '%s settle by the rocks and woods, and build',
    async (tribe) => {
      const land = new Landscape(shippedContent, [64, 64]).start([26, 32]);
      land.objects('rocks_6', [42, 28], 2).objects('timber', [42, 36], 4, 2);
      const { match, player, decisions } = await nomadOn(land, tribe);
      match.runUntil(minutes(5));
      expect(isNomad(player)).toBe(false);
      expect(match.game.lattice.distance(player.start, land.node([42, 28]))).toBeLessThan(13);
      expect(player.buildings.length).toBeGreaterThan(3);
      expect(decisions.find(({ summary }) => summary.startsWith('settles'))).toMatchObject({
        node: player.start,
      });
      expect(match.scriptErrors).toEqual([]);
    },
  );

  test('below the minimum it walks toward the best site that it is not on, and asks less each turn', async () => {
    const content = withCells('found-town', { MINIMUM: 400, MINIMUM_DROP: 100 });
    const { match, player, decisions } = await nomadOn(new Landscape(content).richStart([24, 24]));
    const stops: number[] = [];
    while (isNomad(player) && match.time < minutes(3)) {
      const { length } = decisions;
      match.runUntil(match.time + 1);
      if (decisions.length > length) stops.push(player.rovers[0].node);
    }
    const minimums = decisions.map(({ summary }) => /\d+$/.exec(summary)?.[0]);
    expect(minimums.slice(0, 4)).toEqual(['400', '300', '200', '100']);
    expect(isNomad(player)).toBe(false);
    const moves = decisions.filter(({ summary }) => summary.startsWith('moves on'));
    const wasOnBest = moves.map(({ options }, turn) => options[0].node === stops[turn]);
    expect(new Set(wasOnBest)).toEqual(new Set([true, false]));
    expect(moves.map(({ node }) => node)).toEqual(
      moves.map(({ options }, turn) => options[Number(wasOnBest[turn])].node),
    );
  });

  test('what lies in the fog does not sway it', async () => {
    const choiceOn = async (land: Landscape) => {
      const { match, decisions } = await nomadOn(land.start([20, 32]));
      match.runUntil(seconds(16));
      expect(hasExplored(match.game, 0, land.node([46, 32]))).toBe(false);
      return decisions[0].options;
    };
    const bare = () => new Landscape(shippedContent, [64, 64]);
    expect(await choiceOn(bare().objects('rocks_6', [48, 32], 2))).toEqual(await choiceOn(bare()));
  });

  test('a later town is sought along the roads, and depreciated by the road distance', () => {
    const world = new TinyWorld({ size: [64, 32] });
    const { game } = world;
    for (const node of game.state.owners.keys()) setOwner(game, node, 0);
    world.connect(world.place('vale_well', [32, 12]));
    world.connect(world.place('vale_well', [50, 12]));
    const rules = readWorthRules(shippedContent.tables, shippedContent);
    const sites = findTownSites(game, game.state.players[0], rules, createDice(1, 0), 10);
    expect(sites.map(({ node, turns }) => [game.lattice.x(node), turns])).toEqual([
      [32, 1],
      [50, 2],
    ]);
    expect(sites[0].score).toBeCloseTo(sites[0].worth * 0.9);
  });

  test('it builds a storehouse at a later town', async () => {
    const content = withCells('found-town', {
      SLEEP_SECONDS: 60,
      BUILDINGS_PER_TOWN: 8,
      LATER_STEPS: 12,
      LATER_MINIMUM: 1,
      PRIORITY: 900,
    });
    const match = await matchOn(new Landscape(content).richStart([24, 24]));
    const decisions = listen(match, 'FoundTown');
    match.runUntil(minutes(20));
    const site = decisions.find(({ summary }) => summary === 'wants another town')?.node ?? 0;
    const { lattice } = match.game;
    expect(lattice.disc(site, 8).some((node) => buildingAt(match.game, node)?.storage)).toBe(true);
    expect(match.game.state.players[0].warehouses.length).toBeGreaterThan(1);
  });
});

describe('Explore', () => {
  const wanted = async (land: Landscape) => {
    const match = await matchOn(land.start([15, 14]));
    match.runUntil(seconds(1));
    const { indicators } = match.inspect(0)?.behaviours.find(({ name }) => name === 'Explore') ?? {};
    return (indicators as { scoutsWanted: number }).scoutsWanted;
  };

  test('half unexplored at size value 10 gives 8 scouts', async () => {
    const content = withCells('explore', { SMALL_SIZE_VALUE: 10, LARGE_SIZE_VALUE: 10 });
    expect(await wanted(new Landscape(content, [31, 30]))).toBe(8);
  });

  test('the size value runs from 1 to 29 with the area', async () => {
    const content = withCells('explore', { LARGE_AREA: 200 * 200 });
    expect([
      await wanted(new Landscape(content, [64, 64])),
      await wanted(new Landscape(content, [200, 200])),
    ]).toEqual([4, 32]);
  });

  test('scouts are trained from 5 military buildings on, visit huts, and come home when all is seen', async () => {
    const land = new Landscape(contentFinding('OUTPOST'), [80, 48])
      .richStart([24, 24])
      .objects('hut', [60, 24], 0);
    const match = await matchOn(land);
    const { game } = match;
    const [player] = game.state.players;
    const strongholds = () => game.state.buildings.items.filter((building) => building?.claims).length;
    while (player.scoutsTrained === 0 && match.time < minutes(30)) match.runUntil(match.time + seconds(1));
    expect(strongholds()).toBeGreaterThanOrEqual(5);
    match.runUntil(match.time + minutes(12));
    expect(buildingAt(game, land.node([60, 24]))?.claims).toBe(true);
    expect([player.scoutsTrained, player.rovers]).toEqual([4, []]);
  });
});
