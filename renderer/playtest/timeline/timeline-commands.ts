import ChevronFirst from '@lucide/svelte/icons/chevron-first';
import ChevronLast from '@lucide/svelte/icons/chevron-last';
import ChevronLeft from '@lucide/svelte/icons/chevron-left';
import ChevronRight from '@lucide/svelte/icons/chevron-right';
import ChevronsLeft from '@lucide/svelte/icons/chevrons-left';
import ChevronsRight from '@lucide/svelte/icons/chevrons-right';
import FastForward from '@lucide/svelte/icons/fast-forward';
import Gamepad from '@lucide/svelte/icons/gamepad-2';
import GitBranch from '@lucide/svelte/icons/git-branch-plus';
import RefreshCw from '@lucide/svelte/icons/refresh-cw';
import StepForward from '@lucide/svelte/icons/step-forward';
import X from '@lucide/svelte/icons/x';
import { minutes, seconds } from '../../../engine/sim/time';
import { mod } from '../../mod/open-mod.svelte';
import { app } from '../../shell/app.svelte';
import type { Command } from '../../shell/commands.svelte';
import type { Game } from '../game.svelte';
import { side } from '../panels/side.svelte';
import { playtest } from '../playtest.svelte';
import { goToMarker, shownMarkers } from './markers';
import { endOf, headOf, runUntil, swapSeat } from './moves';

type Move = Pick<Command, 'title' | 'shortcuts' | 'icon' | 'group'> & {
  can?: (game: Game) => boolean;
  run: (game: Game) => unknown;
};

const canGoBack = (game: Game): boolean => headOf(game) > game.timeline.start;
const by =
  (ticks: number) =>
  (game: Game): Promise<void> =>
    runUntil(game, { by: ticks });

function toMarker(direction: 1 | -1): Pick<Move, 'can' | 'run'> {
  const find = (game: Game): ReturnType<typeof shownMarkers>[number] | undefined =>
    direction > 0
      ? shownMarkers(game).find(({ time }) => time > headOf(game))
      : shownMarkers(game).findLast(({ time }) => time < headOf(game) && time >= game.timeline.start);
  return {
    can: (game) => !playtest.paused || find(game) !== undefined,
    async run(game) {
      const marker = find(game);
      if (marker) await goToMarker(game, marker);
    },
  };
}

const MOVES: Record<string, Move> = {
  start: {
    title: 'Go to the start',
    icon: ChevronFirst,
    shortcuts: ['Home'],
    can: canGoBack,
    run: () => playtest.seek(0),
  },
  previous: { title: 'Go to the previous marker', icon: ChevronsLeft, shortcuts: ['['], ...toMarker(-1) },
  back: {
    title: 'Step a second back',
    icon: ChevronLeft,
    shortcuts: [','],
    can: canGoBack,
    run: by(-seconds(1)),
  },
  tickBack: { title: 'Step a tick back', shortcuts: ['<'], can: canGoBack, run: by(-1) },
  tick: { title: 'Step a tick', icon: StepForward, shortcuts: ['>'], run: by(1) },
  second: { title: 'Step a second', icon: ChevronRight, shortcuts: ['.'], run: by(seconds(1)) },
  next: { title: 'Go to the next marker', icon: ChevronsRight, shortcuts: [']'], ...toMarker(1) },
  end: {
    title: 'Go to the end of this run',
    icon: ChevronLast,
    shortcuts: ['End'],
    can: (game) => headOf(game) < game.timeline.end,
    run: (game) => playtest.seek(endOf(game)),
  },
  ahead: { title: 'Jump 10 minutes ahead', group: 5, shortcuts: ['J'], run: by(minutes(10)) },
  until: {
    title: 'Run until…',
    group: 5,
    icon: FastForward,
    shortcuts: ['U'],
    run: (game) => (game.timeline.asksUntil = true),
  },
  cancel: {
    title: 'Stop the jump',
    group: 5,
    icon: X,
    can: (game) => game.timeline.isJumping,
    run: () => app.host.cancelJump(),
  },
  branch: {
    title: 'Branch from here',
    group: 6,
    icon: GitBranch,
    async run() {
      await app.host.branchPlaytest();
      side.show('runs');
    },
  },
  seat: {
    title: 'Take over the chosen player, or hand them to the AI',
    group: 6,
    icon: Gamepad,
    can: (game) => game.players.at(game.human ?? game.selected)?.defeated === false,
    run: (game) => swapSeat(game, game.human ?? game.selected),
  },
  reload: {
    title: 'Apply the mod’s files to the game here',
    group: 6,
    icon: RefreshCw,
    can: () => playtest.followsMod,
    async run() {
      await mod.saveAll();
      await playtest.reload(true);
    },
  },
};

export const TIMELINE_COMMANDS = Object.entries(MOVES).map(([name, { can, run, ...looks }]): Command => ({
  id: `timeline.${name}`,
  menu: 'Play',
  group: 4,
  ...looks,
  workspaces: ['playtest'],
  when: () => playtest.game !== undefined,
  enabled: () => playtest.game !== undefined && playtest.running && (can?.(playtest.game) ?? true),
  run: () => playtest.game && run(playtest.game),
}));
