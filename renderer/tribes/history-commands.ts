import Redo from '@lucide/svelte/icons/redo-2';
import Undo from '@lucide/svelte/icons/undo-2';
import type { Command } from '../shell/commands.svelte';
import type { History } from './history.svelte';

type Way = 'undo' | 'redo';

/** A workspace's `PREFIX.undo` and `PREFIX.redo`. */
export function historyCommands<View>(
  prefix: string,
  history: History<View>,
  move: (way: Way) => void,
): Command[] {
  const step = (
    way: Way,
    verb: string,
    steps: 'done' | 'undone',
    icon: typeof Undo,
    shortcuts: string[],
  ): Command => ({
    id: `${prefix}.${way}`,
    get title() {
      return `${verb} ${history[steps].at(-1)?.label ?? ''}`.trim();
    },
    menu: 'Edit',
    shortcuts,
    icon,
    enabled: () => history[steps].length > 0,
    run: () => move(way),
  });
  return [
    step('undo', 'Undo', 'done', Undo, ['Mod+Z']),
    step('redo', 'Redo', 'undone', Redo, ['Mod+Shift+Z', 'Mod+Y']),
  ];
}
