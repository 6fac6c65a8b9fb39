import type { Command } from '../../shell/commands.svelte';
import type { Game } from '../game.svelte';
import { lens, type OverlayId } from '../lens.svelte';

/** An AI's own drawings come and go, so only its panel offers those. */
export function overlayCommands({ setup: { router } }: Game): Command[] {
  const titles: [OverlayId, string][] = [
    ['worth', 'Site worth'],
    ['searchMap', 'Search map'],
    ['traffic', 'Road load and queues'],
  ];
  if (router !== 'table')
    titles.push(['signs', router === 'messenger' ? 'Messenger notes' : 'Influence field']);
  return titles.map(([id, title]) => ({
    id: `play.overlay.${id}`,
    title,
    menu: 'View',
    group: 8,
    workspaces: ['playtest'],
    checked: () => lens.overlay === id,
    run: () => lens.toggle(id),
  }));
}
