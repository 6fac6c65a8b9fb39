import { basename } from 'node:path';
import { goodsOf } from '../engine/ai/tribe-info';
import type { Match } from '../engine/lab/match';
import type { PlayerReport, Seat } from '../engine/lab/match-types';
import { typesOf } from '../engine/mod/tribe-types';
import { tribeOf } from '../engine/sim/game';
import { meanOf } from '../engine/util/numbers';
import type { BenchContext, Benchmark, BenchRow } from './benchmark';
import { type Arena, openArena, percent, playUntil, startMatch } from './games';
import { lacksOfStarts } from './start-room';

const GROWN = 40;
const GOAL_PERCENT = 95;

/** Over as many turns as there are tribes, each start is played by each. */
function seatsInTurn({ seats, content: { tribes } }: Arena, turn: number): Seat[] {
  return seats.map((seat, index) => ({ ...seat, tribe: tribes[(index + turn) % tribes.length].id }));
}

async function growthOnAllMaps(
  { content, maps, sampleMap }: BenchContext,
  misses: string[],
): Promise<BenchRow[]> {
  const files = new Map([sampleMap, ...maps].map((file) => [basename(file), file]));
  const played: (PlayerReport & { hasGrown: boolean })[] = [];
  for (const [name, file] of files) {
    const arena = await openArena(content, file);
    const lacks = lacksOfStarts(arena);
    const leftOut = lacks.flatMap((lack, index) =>
      lack ? [`${arena.seats[index].start + 1} (${lack})`] : [],
    );
    if (leftOut.length > 0) console.log(`Left out: ${name}, ${leftOut.join(', ')}`);
    for (let turn = 0; turn < content.tribes.length && leftOut.length < lacks.length; turn++) {
      const match = playUntil(await startMatch(arena, { seats: seatsInTurn(arena, turn) }), 60);
      for (const player of match.report().filter((_, index) => lacks[index] === null)) {
        const hasGrown = player.buildings >= GROWN || player.defeated;
        played.push({ ...player, hasGrown });
        if (hasGrown) continue;
        const who = `${name}, start ${player.slot}, ${player.tribe}, ${player.buildings} buildings`;
        console.log(`Stalled: ${who}: ${player.blockers.join('; ')}`);
        if (player.blockers.length === 0) misses.push(`${who}: no blocker is stated`);
      }
      match.release();
    }
  }
  return [...content.tribes.map(({ id }) => id), 'all'].map((tribe) => {
    const own = played.filter((player) => tribe === 'all' || player.tribe === tribe);
    const share = percent(own.filter(({ hasGrown }) => hasGrown).length, own.length);
    if (tribe === 'all' && share < GOAL_PERCENT) misses.push(`only ${share}% of starts grow`);
    return {
      Measure: `${tribe}: % of ${own.length} starts with ${GROWN} buildings, or defeated`,
      Value: share,
    };
  });
}

/** Tools are what workers are made from, and weapons the wares that go into soldiers. */
function hasIndustry({ game }: Match, index: number): boolean {
  const { rules } = game;
  const tribe = tribeOf(game, index);
  const types = typesOf(rules, tribe);
  const madeAny = (goods: number[]): boolean =>
    goods.some((good) => game.state.players[index].ledger.made[good] > 0);
  const tools = goodsOf(rules, tribe, types).filter(
    (good) => rules.goods[good].equips && !rules.goods[good].worker,
  );
  const recruiting = types
    .flatMap(({ recipes }) => recipes)
    .filter(({ outputs }) => outputs.some(({ good }) => good === tribe.soldier));
  const arms = recruiting.flatMap(({ needs }) => needs.filter(({ goods }) => !rules.goods[goods[0]].worker));
  return (
    madeAny(tools) &&
    madeAny([tribe.soldier]) &&
    arms.filter(({ goods }) => madeAny(goods)).length >= arms.length - 1
  );
}

async function growthOnWorld8(arena: Arena, misses: string[]): Promise<BenchRow[]> {
  const buildings = { hard: [] as number[], easy: [] as number[] };
  const industrious: boolean[] = [];
  for (let turn = 0; turn < 6; turn++) {
    for (const level of ['hard', 'easy'] as const) {
      const seats = seatsInTurn(arena, turn)
        .slice(0, 4)
        .map((seat) => ({ ...seat, level }));
      const match = playUntil(await startMatch(arena, { seats, seed: turn + 1 }), 60);
      buildings[level].push(...match.report().map((player) => player.buildings));
      if (level === 'easy') continue;
      const standing = playUntil(match, 120).game.state.players.filter(({ defeated }) => !defeated);
      industrious.push(...standing.map(({ index }) => hasIndustry(match, index)));
    }
  }
  const figures = [
    ['World8, 4 AIs: mean buildings at 60 minutes, hard', Math.round(meanOf(buildings.hard)), 85],
    ['World8, 4 AIs: mean buildings at 60 minutes, easy', Math.round(meanOf(buildings.easy)), 30],
    [
      'World8: % of undefeated AIs that made tools, weapons and soldiers by 120',
      percent(industrious.filter(Boolean).length, industrious.length),
      100,
    ],
  ] as const;
  for (const [measure, value, goal] of figures) if (value < goal) misses.push(`${measure} is under ${goal}`);
  return figures.map(([Measure, Value]) => ({ Measure, Value }));
}

export const benchmark: Benchmark = {
  title: 'How the default AI grows',
  async run(context) {
    const misses: string[] = [];
    const world8 = context.findMap('World8.swd');
    const rows =
      world8 === undefined ? [] : await growthOnWorld8(await openArena(context.content, world8), misses);
    return { rows: [...rows, ...(await growthOnAllMaps(context, misses))], misses };
  },
};
