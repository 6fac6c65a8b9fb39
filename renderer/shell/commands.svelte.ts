import type { Icon } from '../ui/icon';
import { matchesShortcut } from '../ui/shortcut';
import { showError } from '../ui/toasts.svelte';
import type { Workspace } from './app.svelte';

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
  /** Such as "Mod+Shift+S", until the user changes them: ask `commands.keysOf`. The first is the one that is shown. */
  shortcuts?: string[];
  icon?: Icon;
  /** It is hidden in the others, which may use its keys for something else. The default is all. */
  workspaces?: readonly Workspace[];
  /** While false the command is hidden. */
  when?: () => boolean;
  /** While false the command is greyed out. */
  enabled?: () => boolean;
  checked?: () => boolean;
  /** What it throws or rejects with is shown to the user. */
  run: () => unknown;
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

const meet = (a: Command, b: Command): boolean =>
  !a.workspaces || !b.workspaces || a.workspaces.some((workspace) => b.workspaces?.includes(workspace));

/** The one source of the menus, the palette, the shortcuts and the tooltips. */
export class CommandRegistry {
  all = $state.raw<Command[]>([]);
  /** While it is set, commands that it refuses are hidden. */
  only = $state.raw<(command: Command) => boolean>();
  workspace = $state<Workspace>('welcome');
  /** The user's shortcuts by command id, in place of the commands' own. */
  changedKeys = $state.raw<Partial<Record<string, string[]>>>({});
  // Effects register, and must not depend on `all`; their teardowns would also read its outdated value.
  #current: Command[] = [];

  get available(): Command[] {
    return this.all.filter(
      (command) =>
        (command.workspaces?.includes(this.workspace) ?? true) &&
        (this.only?.(command) ?? true) &&
        (command.when?.() ?? true),
    );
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

  keysOf({ id, shortcuts = [] }: Command): string[] {
    return this.changedKeys[id] ?? shortcuts;
  }

  /** The shortcut to show for a command. */
  keyOf(id: string): string | undefined {
    const command = this.get(id);
    return command && this.keysOf(command).at(0);
  }

  /** The others that have this key in a workspace of the command's. Those that share it by design take turns. */
  rivalsFor(command: Command, key: string): Command[] {
    const isShipped = ({ shortcuts }: Command): boolean => shortcuts?.includes(key) ?? false;
    return this.all.filter(
      (other) =>
        other !== command &&
        this.keysOf(other).includes(key) &&
        meet(command, other) &&
        !(isShipped(command) && isShipped(other)),
    );
  }

  /** In a conflict, the user's choice wins. */
  forKeyPress(press: KeyboardEvent): Command | undefined {
    const fitting = this.available.filter((command) =>
      this.keysOf(command).some((key) => matchesShortcut(key, press)),
    );
    return fitting.find(({ id }) => this.changedKeys[id]) ?? fitting.at(0);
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
