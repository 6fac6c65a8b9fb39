import type { JumpGoal } from '../../../engine/host/playtest/api';
import type { RunSummary } from '../../../engine/lab/history/timeline-types';
import { app } from '../../shell/app.svelte';
import { confirm } from '../../ui/ask.svelte';
import { toasts } from '../../ui/toasts.svelte';
import { clockText } from '../format';
import type { Game } from '../game.svelte';
import { playtest } from '../playtest.svelte';
import { markerText } from './markers';

export const runName = ({ id }: Pick<RunSummary, 'id'>): string => `Run ${id}`;

/** Where the playhead is, or is on its way to. */
export const headOf = ({ timeline, time }: Game): number => timeline.target ?? Math.floor(time);

export const endOf = ({ timeline, time }: Game): number => Math.max(timeline.end, Math.floor(time));

/** Plays ahead, and says how that ended unless it is plain to see. */
export async function runUntil(game: Game, goal: JumpGoal): Promise<void> {
  const result = await playtest.jump(goal);
  if (!result) return;
  const { outcome, time, finding } = result;
  if (finding) toasts.show(markerText(game, { ...finding, time }));
  else if (outcome === 'over') toasts.show(`The game is over at ${clockText(time)}.`);
  else if (outcome === 'reached' && goal.until) toasts.show(`It did not happen by ${clockText(time)}.`);
  if (finding?.node !== undefined) game.onFocus?.(finding.node);
}

/** Keeps the time where that run reaches so far, so that the two can be compared at a glance. */
export async function switchTo(game: Game, run: RunSummary): Promise<void> {
  await playtest.jump({ run: run.id, to: Math.min(headOf(game), run.end) });
}

export async function removeRun(run: RunSummary): Promise<void> {
  const orders = `It holds ${run.ownCommands} of your orders that no other run has.`;
  if (run.ownCommands === 0 || (await confirm(`Remove ${runName(run)}?`, orders, 'Remove')))
    await app.host.removeRun(run.id);
}

/** Takes a seat over, or hands it to the AI that it began with. */
export async function swapSeat(game: Game, player: number): Promise<void> {
  const isHuman = game.setup.seats[player].ai === null;
  if (!isHuman) await playtest.setSpeed(1, true);
  await app.host.seatPlayer(player, isHuman ? (game.firstSeats[player].ai ?? game.content.ais[0].id) : null);
  if (!isHuman) await game.viewAs(player);
}
