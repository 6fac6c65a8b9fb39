import FolderOpen from '@lucide/svelte/icons/folder-open';
import Save from '@lucide/svelte/icons/save';
import type { SavedPart } from '../../engine/host/playtest/api';
import { isSaveName } from '../../engine/lab/saves/versions';
import { isPackageName } from '../../engine/mod/package/paths';
import { library } from '../library/library.svelte';
import { openMap } from '../map/open-map.svelte';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { pickMapToOpen, pickMapToSave, splitPath } from '../shell/pick-file.svelte';
import { writing } from '../shell/writing';
import { toasts } from '../ui/toasts.svelte';
import { playtest } from './playtest.svelte';

export async function openMapOrSave(path: string): Promise<void> {
  if (isPackageName(path)) return library.install({ path });
  await (isSaveName(path) ? playtest.resume(path) : openMap.open(path));
}

async function saveGame(part: SavedPart): Promise<void> {
  const { game, paused, speed } = playtest;
  if (!game) return;
  // The game waits for the dialog, so that the save holds the moment that was asked for.
  await playtest.setSpeed(speed, true);
  try {
    const time = part === 'run' ? game.timeline.end : game.time;
    const path = await pickMapToSave(await app.host.suggestSavePath(game.setup.mapFile, time));
    if (path === null) return;
    const saved = await writing('Saving the game', (ticket) => app.host.savePlaytest(path, part, ticket));
    if (saved) toasts.show(`Saved ${splitPath(saved).file}`);
  } finally {
    await playtest.setSpeed(speed, paused);
  }
}

export const SAVE_COMMANDS: Command[] = [
  {
    id: 'game.open',
    title: 'Open saved game…',
    menu: 'File',
    group: 3,
    icon: FolderOpen,
    async run() {
      const path = await pickMapToOpen('game');
      if (path !== null) await openMapOrSave(path);
    },
  },
  {
    id: 'game.save',
    title: 'Save game…',
    menu: 'File',
    group: 3,
    icon: Save,
    enabled: () => playtest.running,
    run: () => saveGame('moment'),
  },
  {
    id: 'game.saveReplay',
    title: 'Save replay of the whole run…',
    menu: 'File',
    group: 3,
    enabled: () => playtest.running,
    run: () => saveGame('run'),
  },
];
