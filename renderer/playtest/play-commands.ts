import PanelRight from '@lucide/svelte/icons/panel-right';
import Pause from '@lucide/svelte/icons/pause';
import Play from '@lucide/svelte/icons/play';
import Square from '@lucide/svelte/icons/square';
import SquareTerminal from '@lucide/svelte/icons/square-terminal';
import Users from '@lucide/svelte/icons/users';
import Volume from '@lucide/svelte/icons/volume-2';
import { openMap } from '../map/open-map.svelte';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { speedText } from './format';
import { playtest, SPEEDS } from './playtest.svelte';
import { isMuted, setMuted } from './sound/speaker';

const hasMap = (): boolean => openMap.document !== null;
const workspaces = ['playtest'] as const;

/** The open mod's first, unless another is being played. */
const ownScenario = (): string | undefined =>
  playtest.game?.setup.scenario?.id ??
  mod.draft.scenarios.find(({ place }) => place.file.startsWith(`${mod.root}/`))?.id;

/** What F5 and the Play button run: each plays the thing that is in front. */
export function playCommand(): string {
  if (app.workspace === 'scenarios' || app.workspace === 'tribes') return `${app.workspace}.play`;
  if (app.workspace === 'playtest' && playtest.game?.setup.scenario) return 'scenario.restart';
  return !hasMap() && ownScenario() !== undefined ? 'play.scenario' : 'play.start';
}

export const PLAY_COMMANDS: Command[] = [
  {
    id: 'play.start',
    title: 'Play the map',
    menu: 'Play',
    shortcuts: ['F5'],
    icon: Play,
    when: () => playCommand() === 'play.start',
    enabled: hasMap,
    run: () => playtest.play(),
  },
  {
    id: 'play.scenario',
    title: 'Playtest the mod’s scenario',
    menu: 'Play',
    shortcuts: ['F5'],
    icon: Play,
    when: () => playCommand() === 'play.scenario',
    run: () => playtest.testScenario(ownScenario()!),
  },
  {
    id: 'play.pause',
    title: 'Pause',
    menu: 'Play',
    shortcuts: ['Space', 'F6'],
    icon: Pause,
    workspaces,
    enabled: () => playtest.running,
    checked: () => playtest.paused && playtest.running,
    run: () => playtest.setSpeed(playtest.speed, !playtest.paused),
  },
  {
    id: 'play.stop',
    title: 'Stop and return',
    menu: 'Play',
    shortcuts: ['Shift+F5'],
    icon: Square,
    enabled: () => playtest.starting || playtest.game !== undefined || playtest.obstacle !== undefined,
    run: () => playtest.stop(),
  },
  {
    id: 'play.setup',
    title: 'Players and seed…',
    menu: 'Play',
    group: 1,
    icon: Users,
    enabled: hasMap,
    run: () => (playtest.settingUp = true),
  },
  ...SPEEDS.map((speed, index): Command => ({
    id: `play.speed.${speed}`,
    title: `${speedText(speed)} speed`,
    menu: 'Play',
    group: 2,
    shortcuts: [String(index + 1)],
    workspaces,
    checked: () => playtest.speed === speed,
    run: () => playtest.setSpeed(speed),
  })),
  {
    id: 'play.mute',
    title: 'Mute',
    menu: 'Play',
    group: 3,
    shortcuts: ['M'],
    icon: Volume,
    workspaces,
    checked: isMuted,
    run: () => setMuted(!isMuted()),
  },
  {
    id: 'play.panels',
    title: 'Side panel',
    menu: 'View',
    group: 6,
    shortcuts: ['Mod+B'],
    icon: PanelRight,
    workspaces,
    checked: () => playtest.panelsShown,
    run: () => (playtest.panelsShown = !playtest.panelsShown),
  },
  {
    id: 'play.console',
    title: 'Script console',
    menu: 'View',
    group: 6,
    shortcuts: ['Mod+J'],
    icon: SquareTerminal,
    workspaces,
    checked: () => playtest.consoleShown,
    run: () => (playtest.consoleShown = !playtest.consoleShown),
  },
];
