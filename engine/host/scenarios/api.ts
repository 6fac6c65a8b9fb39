import type { MatchSetup } from '../../lab/match-types';
import type { ScenarioOptions } from '../../lab/scenario/setup';
import type { Outcome, SequenceView } from '../../lab/scenario/view-types';
import type { MapData } from '../../map/map-data';
import type { Level } from '../../mod/schema/game-options';

/** Texts are in the language that was asked for, and `picture` is a key of `content.assets`. */
export interface Playable {
  id: string;
  name: string;
  description: string;
  picture: string | null;
  /** The codes of the languages that have any of its texts, such as `de`. */
  languages: string[];
}

export interface Mission extends Playable {
  state: 'locked' | 'open' | 'won';
  /** Of its latest win. `time` is in ticks. */
  win: { difficulty: Level; time: number } | null;
}

/** A campaign, with the user's progress in it. */
export interface CampaignProgress extends Playable {
  difficulty: Level;
  missions: Mission[];
  /** Why its profile cannot be read. Only a reset then writes over it. */
  problem: string | null;
}

export interface Playables {
  /** Those that are in no campaign. */
  scenarios: Playable[];
  campaigns: CampaignProgress[];
}

/** All of these work on the mods as they are saved. A setup is played with `openPlaytest`. */
export interface ScenariosApi {
  listPlayables(language?: string): Promise<Playables>;
  /** The maps that a scenario of the open mod can name: its own, then those of the other loaded mods. */
  listScenarioMaps(): Promise<{ path: string; modId: string }[]>;
  /** One of those, in any readable format. */
  readScenarioMap(path: string): Promise<MapData>;
  scenarioSetup(scenario: string, options?: ScenarioOptions): Promise<MatchSetup>;
  /** Those of its data and of its script, which is loaded in a watched thread for this. */
  scenarioSequences(scenario: string): Promise<SequenceView[]>;

  /** With the profile's difficulty, and what the missions before it carry. A locked mission is refused. */
  missionSetup(campaign: string, scenario: string, language?: string): Promise<MatchSetup>;
  /** Call it when a game that has `setup.scenario.campaign` is won. */
  recordWin(campaign: string, scenario: string, difficulty: Level, outcome: Outcome): Promise<void>;
  setCampaignDifficulty(campaign: string, difficulty: Level): Promise<void>;
  /** Forgets all wins. */
  resetCampaign(campaign: string): Promise<void>;
}
