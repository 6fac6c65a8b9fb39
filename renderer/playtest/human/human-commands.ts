import Flag from '@lucide/svelte/icons/flag';
import Grid from '@lucide/svelte/icons/land-plot';
import Hammer from '@lucide/svelte/icons/hammer';
import Castle from '@lucide/svelte/icons/castle';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import Route from '@lucide/svelte/icons/route';
import Scale from '@lucide/svelte/icons/scale';
import Trash from '@lucide/svelte/icons/trash';
import X from '@lucide/svelte/icons/x';
import { NONE } from '../../../engine/map/lattice';
import type { Command } from '../../shell/commands.svelte';
import type { Game } from '../game.svelte';

/** The commands of one game. Those that give orders are there only for a human. */
export function gameCommands(game: Game): Command[] {
  const { controls } = game;
  const when = (): boolean => game.human !== null;
  const commands: Omit<Command, 'menu'>[] = [
    {
      id: 'human.build',
      title: 'Build…',
      shortcuts: ['B'],
      icon: Hammer,
      checked: () => controls.buildMenuShown,
      run: () => controls.toggleBuildMenu(),
    },
    {
      id: 'human.road',
      title: 'Lay a road',
      shortcuts: ['R'],
      icon: Route,
      checked: () => controls.intent?.kind === 'road',
      run: () => controls.beginRoad(controls.selection),
    },
    {
      id: 'human.flag',
      title: 'Place a flag',
      shortcuts: ['F'],
      icon: Flag,
      checked: () => controls.intent?.kind === 'flag',
      run() {
        const node = controls.selection;
        controls.begin({ kind: 'flag' });
        if (node !== NONE) controls.click(node);
      },
    },
    {
      id: 'human.join',
      title: 'Lay the shortest road to the network',
      shortcuts: ['Enter', 'Mod+Enter'],
      when: () => when() && controls.canJoin,
      run: () => controls.join(),
    },
    {
      id: 'human.turn',
      title: 'Turn the wall',
      shortcuts: ['T'],
      icon: RotateCw,
      enabled: () => controls.canTurn,
      run: () => controls.turn(),
    },
    {
      id: 'human.demolish',
      title: 'Demolish',
      shortcuts: ['Delete', 'Backspace'],
      icon: Trash,
      enabled: () => controls.selection !== NONE,
      run: () => controls.demolishSelection(),
    },
    {
      id: 'human.sites',
      title: 'Show build space',
      shortcuts: ['S'],
      icon: Grid,
      checked: () => controls.sitesShown,
      run: () => (controls.sitesShown = !controls.sitesShown),
    },
    {
      id: 'human.economy',
      title: 'Economy settings…',
      shortcuts: ['E'],
      icon: Scale,
      run: () => (controls.economyShown = true),
    },
    {
      id: 'game.home',
      title: 'Go to the headquarters',
      shortcuts: ['H'],
      icon: Castle,
      when: undefined,
      run: () => game.goHome(game.viewer ?? game.selected),
    },
    {
      id: 'game.alert',
      title: 'Go to the latest alert',
      shortcuts: ['A'],
      when: undefined,
      enabled: () => game.shownAlerts.length > 0,
      run: () => game.goTo(game.shownAlerts[0].node),
    },
    {
      id: 'game.cancel',
      title: 'Cancel or close',
      shortcuts: ['Escape'],
      icon: X,
      when: () => controls.isBusy,
      run: () => controls.cancel(),
    },
  ];
  return commands.map((command) => ({ menu: 'Tools', group: 8, workspaces: ['playtest'], when, ...command }));
}
