import type { NoticeKind } from '../../sim/state';
import { minutes, TICKS_PER_SECOND } from '../../sim/time';
import type { Match } from '../match';
import { reportOn } from '../player-report';
import { HeatGrid } from './heat-grid';
import { byMeasure, CURVE_STEPS, MEASURES, type Played } from './outcome';

const FIGHT_NOTICES: NoticeKind[] = ['attacked', 'captured'];
/** A player has stalled who gained no building in this last part of the game, or in STALL_TIME if that is longer. */
const STALL_SHARE = 1 / 4;
const STALL_TIME = minutes(8);

/** Plays up to the tick `end`, or a conquest. `runUntil` is asked for a game second at a time. */
export function playGame(match: Match, end: number, runUntil = match.runUntil.bind(match)): Played {
  const { game } = match;
  const grid = new HeatGrid(game.state);
  const fights = new Map<number, number>();
  const { onNotice } = game.hooks;
  game.hooks.onNotice = (player, notice): void => {
    onNotice?.(player, notice);
    if (!FIGHT_NOTICES.includes(notice.kind)) return;
    const cell = grid.cellOf(notice.node);
    fights.set(cell, (fights.get(cell) ?? 0) + 1);
  };

  const curves = match.seats.map(() => byMeasure((): number[] => []));
  for (let step = 0; step <= CURVE_STEPS; step++) {
    const until = Math.round((end * step) / CURVE_STEPS);
    while (match.time < until && match.winner === null) {
      runUntil(Math.min(until, match.time - (match.time % TICKS_PER_SECOND) + TICKS_PER_SECOND));
    }
    for (const player of game.state.players) {
      const report = reportOn(game, player, 0, []);
      for (const measure of MEASURES) curves[player.index][measure].push(report[measure]);
    }
  }

  const reports = match.report();
  const most = Math.max(...reports.map(({ land }) => land));
  const leaders = match.seats.filter((_, seat) => reports[seat].land === most);
  const isDraw = leaders.some(({ team }) => team !== leaders[0].team);
  const winner = match.winner ?? (isDraw ? null : leaders[0].start + 1);
  const winningTeam = match.seats.find(({ start }) => start + 1 === winner)?.team;
  const stallSteps = Math.ceil(CURVE_STEPS * Math.max(STALL_SHARE, STALL_TIME / end));
  const gainOf = (curve: number[]): number => curve[CURVE_STEPS] - (curve.at(-1 - stallSteps) ?? -1);
  // Who loses land is losing a war, which its blockers would not explain.
  const hasStalled = ({ buildings, land }: (typeof curves)[number]): boolean =>
    match.winner === null && gainOf(buildings) <= 0 && gainOf(land) >= 0;
  return {
    gameSeconds: match.time / TICKS_PER_SECOND,
    hash: match.hash(),
    winner,
    decidedBy: match.winner !== null ? 'conquest' : isDraw ? 'draw' : 'land',
    players: reports.map(({ defeated, blockers }, seat) => ({
      won: match.seats[seat].team === winningTeam,
      defeated,
      stalled: !defeated && hasStalled(curves[seat]),
      blockers,
      curves: curves[seat],
    })),
    scriptErrors: match.scriptErrors,
    inputs: match.inputs.filter((input) => input.kind === 'disable'),
    land: landRuns(grid, game.state.owners),
    fights: [...fights],
  };
}

function landRuns(grid: HeatGrid, owners: Int8Array): Played['land'] {
  const runs: Played['land'] = [];
  for (let cell = 0; cell < grid.size; cell++) {
    const owner = owners[grid.middleOf(cell)];
    const last = runs.at(-1);
    if (last?.[0] === owner) last[1]++;
    else runs.push([owner, 1]);
  }
  return runs;
}
