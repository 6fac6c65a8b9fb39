import type { Launch, Settings, Theme } from '../../engine/host/api';
import type { Content } from '../../engine/mod/content';
import { MediaQuery } from 'svelte/reactivity';
import { connection } from './first-calls';
import type { WorkspaceId } from './workspaces';

export type Workspace = 'welcome' | WorkspaceId;

const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** What every workspace shares. Nothing is mounted until `start` has filled it. */
class App {
  readonly host = connection.host;
  /** Undefined in a browser. */
  readonly desktop = connection.desktop;
  readonly on = connection.on.bind(connection);

  launch = $state.raw() as Launch;
  /** The saved mods, as they last loaded. A section that has not changed stays the same array. */
  content = $state.raw() as Content;

  workspace = $state<Workspace>('welcome');
  settings = $state.raw<Settings>({ theme: 'system', preferences: {} });

  get dark(): boolean {
    return this.settings.theme === 'system' ? systemIsDark.current : this.settings.theme === 'dark';
  }

  start(launch: Launch, settings: Settings): void {
    this.launch = launch;
    this.settings = settings;
  }

  async setPreference(key: string, value: Settings['preferences'][string]): Promise<void> {
    this.settings = { ...this.settings, preferences: { ...this.settings.preferences, [key]: value } };
    await this.host.changeSettings({ preferences: { [key]: value } });
  }

  async setTheme(theme: Theme): Promise<void> {
    this.settings = { ...this.settings, theme };
    await this.host.changeSettings({ theme });
  }
}

export const app = new App();
