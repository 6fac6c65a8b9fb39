import ArrowLeft from '@lucide/svelte/icons/arrow-left';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import { app } from '../../shell/app.svelte';
import type { Command } from '../../shell/commands.svelte';
import { confirm } from '../../ui/ask.svelte';
import { playtest } from '../playtest.svelte';
import { lobby } from './lobby.svelte';

/** All that a player's window offers: no editor, no rewind and no look into an AI. */
const FOR_PLAYERS =
  /^(human|scenario|theme|play\.speed|play\.panel)\.|^help\.(?!tour)|^game\.(?!saveReplay)|^play\.(pause|mute|panels)$|^view\.(palette|\w+Pane)$/;

export const isForPlayers = ({ id }: Command): boolean => FOR_PLAYERS.test(id);

async function mayEnd(title: string, label: string): Promise<boolean> {
  const { game, running, speed, paused } = playtest;
  if (!running || !playtest.isPlayerView || game?.story.view?.outcome) return true;
  await playtest.setSpeed(speed, true);
  if (await confirm(title, 'What you have built is lost, unless you have saved the game.', label))
    return true;
  await playtest.setSpeed(speed, paused);
  return false;
}

export const SCENARIO_COMMANDS: Command[] = [
  {
    id: 'scenario.restart',
    title: 'Restart the scenario',
    menu: 'Play',
    shortcuts: ['F5'],
    icon: RotateCcw,
    when: () => app.workspace === 'playtest' && playtest.game?.setup.scenario !== undefined,
    run: async () => (await mayEnd('Start again?', 'Start again')) && playtest.restart(),
  },
  {
    id: 'scenario.leave',
    title: 'Leave the game',
    menu: 'Play',
    icon: ArrowLeft,
    when: () => playtest.isPlayerView,
    run: async () => (await mayEnd('Leave the game?', 'Leave')) && lobby.leave(),
  },
];
