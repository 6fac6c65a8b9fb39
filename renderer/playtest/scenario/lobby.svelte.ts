import type { Playables } from '../../../engine/host/scenarios/api';
import type { Level } from '../../../engine/mod/schema/game-options';
import { app } from '../../shell/app.svelte';
import { side } from '../panels/side.svelte';
import { playtest } from '../playtest.svelte';

export interface Choice {
  kind: 'campaign' | 'scenario';
  id: string;
}

/** Where a player picks a campaign or a scenario, and comes back to after it. */
class Lobby {
  /** Whose screen is open. */
  shown = $state.raw<Choice>();
  playables = $state.raw<Playables>();

  /** The chosen translation, if a loaded mod has it. */
  get language(): string | undefined {
    const { language } = app.settings.preferences;
    return typeof language === 'string' && Object.hasOwn(app.content.translations, language)
      ? language
      : undefined;
  }

  async refresh(): Promise<Playables> {
    return (this.playables = await app.host.listPlayables(this.language));
  }

  async show(choice: Choice): Promise<void> {
    await this.refresh();
    this.shown = choice;
  }

  playMission(campaign: string, mission: string): Promise<void> {
    return this.#play(() => app.host.missionSetup(campaign, mission, this.language));
  }

  playScenario(id: string, difficulty: Level): Promise<void> {
    return this.#play(() => app.host.scenarioSetup(id, { difficulty, language: this.language }));
  }

  /** Ends the game, and opens the screen of its campaign, if it has one. */
  async leave(): Promise<void> {
    const { game } = playtest;
    const id = game?.setup.scenario?.campaign;
    await Promise.all([playtest.stop(), game?.story.recorded]);
    if (id !== undefined) await this.show({ kind: 'campaign', id });
  }

  async #play(setUp: Parameters<typeof playtest.playScenario>[0]): Promise<void> {
    await playtest.playScenario(setUp, true);
    this.shown = undefined;
    // A mission's first words may point to the stock, or to the wagon and its scouts.
    side.show('players');
  }
}

export const lobby = new Lobby();
