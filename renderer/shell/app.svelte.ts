import type { Launch, Settings, Theme } from '../../engine/host/api';
import type { ScriptError } from '../../engine/lab/match-types';
import type { Content } from '../../engine/mod/content';
import { MediaQuery } from 'svelte/reactivity';
import { connect } from './connect';

export type Workspace = 'welcome' | 'map' | 'scripts' | 'playtest';

const connection = connect();
const systemIsDark = new MediaQuery('prefers-color-scheme: dark');

/** What every workspace shares. Nothing is mounted until `start` has filled it. */
class App {
  readonly host = connection.host;
  /** Undefined in a browser. */
  readonly desktop = connection.desktop;
  readonly on = connection.on.bind(connection);

  launch!: Launch;
  content!: Content;
  /** Why the edited mod was left out of `content`, if it was. */
  contentProblem: ScriptError | null = null;

  workspace = $state<Workspace>('welcome');
  settings = $state.raw<Settings>({ theme: 'system', preferences: {} });

  get dark(): boolean {
    return this.settings.theme === 'system' ? systemIsDark.current : this.settings.theme === 'dark';
  }

  async start(): Promise<void> {
    const { host } = this;
    const [launch, settings, loaded] = await Promise.all([host.launch(), host.settings(), host.content()]);
    this.launch = launch;
    this.settings = settings;
    this.content = loaded.content;
    this.contentProblem = loaded.problem;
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
