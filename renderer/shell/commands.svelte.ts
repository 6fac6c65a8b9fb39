import type { Icon } from '../ui/icon';
import { matchesShortcut } from '../ui/shortcut';
import { showError } from '../ui/toasts.svelte';

export const MENUS = ['File', 'Edit', 'View', 'Tools', 'Play', 'Help'] as const;
export type MenuName = (typeof MENUS)[number];

export interface Command {
  id: string;
  title: string;
  menu: MenuName;
  /** Menus list their groups from the lowest up, with a line between them. The default is 0. */
  group?: number;
  /** Left out of its menu, for the palette and shortcuts alone. */
  isUnlisted?: boolean;
  /** Such as "Mod+Shift+S". The first is the one that is shown. */
  shortcuts?: string[];
  icon?: Icon;
  /** While false the command is hidden, so that workspaces can share a shortcut. */
  when?: () => boolean;
  /** While false the command is greyed out. */
  enabled?: () => boolean;
  checked?: () => boolean;
  /** What it throws or rejects with is shown to the user. */
  run: () => unknown;
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

/** The one source of the menus, the palette, the shortcuts and the tooltips. */
export class CommandRegistry {
  all = $state.raw<Command[]>([]);
  /** While it is set, commands that it refuses are hidden. */
  only = $state.raw<(command: Command) => boolean>();
  // Effects register, and must not depend on `all`; their teardowns would also read its outdated value.
  #current: Command[] = [];

  get available(): Command[] {
    return this.all.filter((command) => (this.only?.(command) ?? true) && (command.when?.() ?? true));
  }

  /** Every menu, as its groups of available commands. */
  get menus(): { name: MenuName; groups: Command[][] }[] {
    const { available } = this;
    return MENUS.map((name) => {
      const groups: Command[][] = [];
      for (const command of available) {
        if (command.menu === name && !command.isUnlisted) (groups[command.group ?? 0] ??= []).push(command);
      }
      return { name, groups: groups.filter(Boolean) };
    });
  }

  /** Returns the function that removes them again: `$effect(() => commands.register(...))`. */
  register(...added: Command[]): () => void {
    const all = [...this.#current, ...added];
    const twice = added.find((command) => all.filter(({ id }) => id === command.id).length > 1);
    if (twice) throw new Error(`The command "${twice.id}" is already registered.`);
    this.all = this.#current = all;
    return () => {
      this.all = this.#current = this.#current.filter((command) => !added.includes(command));
    };
  }

  get(id: string): Command | undefined {
    return this.all.find((command) => command.id === id);
  }

  forKeyPress(press: KeyboardEvent): Command | undefined {
    return this.available.find(({ shortcuts }) => shortcuts?.some((keys) => matchesShortcut(keys, press)));
  }

  async run(id: string): Promise<void> {
    const command = this.get(id);
    try {
      if (command && isEnabled(command)) await command.run();
    } catch (error) {
      showError(error);
    }
  }
}

export const commands = new CommandRegistry();
