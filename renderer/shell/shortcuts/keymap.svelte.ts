// The user's shortcuts are preferences: "keys.map.grid": "G Mod+G". Anything but text stands for the default.
import { app } from '../app.svelte';
import { type Command, commands } from '../commands.svelte';

const PREFIX = 'keys.';

const isFirst = (key: string, at: number, keys: string[]): boolean => key !== '' && keys.indexOf(key) === at;

/** Tells the registry the workspace and the user's shortcuts. Call it from a component. */
export function syncCommands(): void {
  $effect.pre(() => {
    commands.workspace = app.workspace;
  });
  $effect.pre(() => {
    const changed = Object.entries(app.settings.preferences).flatMap(([name, keys]) =>
      name.startsWith(PREFIX) && typeof keys === 'string'
        ? [[name.slice(PREFIX.length), keys.split(' ').filter(isFirst)] as const]
        : [],
    );
    commands.changedKeys = Object.fromEntries(changed);
  });
}

export function setKeys({ id, shortcuts = [] }: Command, keys: string[]): Promise<void> {
  const written = keys.filter(isFirst).join(' ');
  return written === shortcuts.join(' ') ? resetKeys(id) : app.setPreference(PREFIX + id, written);
}

export const resetKeys = (id: string): Promise<void> => app.setPreference(PREFIX + id, false);

export const dropKey = (command: Command, key: string): Promise<void> =>
  setKeys(
    command,
    commands.keysOf(command).filter((other) => other !== key),
  );
