import type { MatchSetup } from '../../lab/match-types';
import type { ScenarioOptions } from '../../lab/scenario/setup';
import { mapsIn, readModMap, setUpScenario } from '../../lab/scenario/sources';
import type { SequenceView } from '../../lab/scenario/view-types';
import { InputError } from '../../map/input-error';
import type { Content, Entry, ModFiles } from '../../mod/content';
import { readManifest } from '../../mod/mod-order';
import { campaignOf, type Scenario } from '../../mod/scenario/find';
import { campaignKey, languagesOf, textsOf, translated } from '../../mod/scenario/texts';
import type { Json } from '../../sim/scenario-state';
import { compileQuickJs } from '../quickjs';
import type { MatchJob } from '../watchdog/protocol';
import { WatchedWorker } from '../watchdog/watched-worker';
import type { CampaignProgress, Mission, Playable, ScenariosApi } from './api';
import { type Profile, Profiles, winSchema } from './profile';

type Campaign = Entry<'campaigns'>;

function stateOf({ missions }: Campaign, at: number, { wins }: Profile): Mission['state'] {
  const { scenario, needs = missions.slice(Math.max(0, at - 1), at).map((mission) => mission.scenario) } =
    missions[at];
  if (Object.hasOwn(wins, scenario)) return 'won';
  return needs.every((need) => Object.hasOwn(wins, need)) ? 'open' : 'locked';
}

function playable(content: Content, language: string | undefined, entry: Scenario | Campaign): Playable {
  const key = 'missions' in entry ? campaignKey(entry.id) : entry.id;
  const { id, name, description, picture = null } = translated(content, language, key, entry);
  const texts = 'missions' in entry ? textsOf([], [entry]) : textsOf([entry], []);
  return { id, name, description, picture, languages: languagesOf(content, texts) };
}

/** `savedMods` gives the mods, and their content, as they are saved now. */
export function scenarioCalls(
  home: string,
  savedMods: () => Promise<{ mods: ModFiles[]; content: Content }>,
): ScenariosApi {
  const profiles = new Profiles(home);
  const setUp = async (id: string, options?: ScenarioOptions): Promise<MatchSetup> => {
    const { mods, content } = await savedMods();
    return setUpScenario(mods, content, id, options);
  };

  async function progressOf(
    content: Content,
    campaign: Campaign,
    language?: string,
  ): Promise<CampaignProgress> {
    let problem: string | null = null;
    const profile = await profiles.read(campaign.id).catch((error: unknown): Profile => {
      if (!(error instanceof InputError)) throw error;
      problem = error.message;
      return { format: 1, difficulty: 'normal', wins: {} };
    });
    const missions = campaign.missions.flatMap(({ scenario: id }, at): Mission[] => {
      const scenario = content.scenarios.find((entry) => entry.id === id);
      const state = stateOf(campaign, at, profile);
      const win =
        state === 'won' ? { difficulty: profile.wins[id].difficulty, time: profile.wins[id].time } : null;
      return scenario ? [{ ...playable(content, language, scenario), state, win }] : [];
    });
    return { ...playable(content, language, campaign), difficulty: profile.difficulty, missions, problem };
  }

  return {
    async listPlayables(language) {
      const { content } = await savedMods();
      const missions = new Set(
        content.campaigns.flatMap((campaign) => campaign.missions.map(({ scenario }) => scenario)),
      );
      return {
        scenarios: content.scenarios
          .filter(({ id }) => !missions.has(id))
          .map((entry) => playable(content, language, entry)),
        campaigns: await Promise.all(
          content.campaigns.map((campaign) => progressOf(content, campaign, language)),
        ),
      };
    },
    async listScenarioMaps() {
      const { mods } = await savedMods();
      return mods
        .toReversed()
        .flatMap((mod) => mapsIn(mod).map((path) => ({ path, modId: readManifest(mod).id })));
    },
    async readScenarioMap(path) {
      const { mods, content } = await savedMods();
      return readModMap(mods, content, path);
    },
    scenarioSetup: setUp,
    async scenarioSequences(id) {
      const [{ content }, setup, quickJs] = await Promise.all([savedMods(), setUp(id), compileQuickJs()]);
      const seats = setup.seats.map((seat) => ({ ...seat, ai: null }));
      const job: MatchJob = {
        content,
        setup: { ...setup, seats },
        quickJs,
        history: { from: null, upcoming: [] },
      };
      return new Promise((resolve, reject) => {
        const worker = new WatchedWorker<MatchJob, SequenceView[]>('sequences-worker.cjs', () => job, {
          message: (sequences) => resolve(worker.end().then(() => sequences)),
          failure: reject,
        });
      });
    },

    async missionSetup(id, scenario, language) {
      const campaign = campaignOf((await savedMods()).content, id);
      const profile = await profiles.read(id);
      const at = campaign.missions.findIndex((mission) => mission.scenario === scenario);
      if (at < 0) throw new InputError(scenario, `is no mission of the campaign "${id}"`);
      if (stateOf(campaign, at, profile) === 'locked')
        throw new InputError(scenario, 'is locked: win the missions before it');
      const earlier = campaign.missions
        .slice(0, at)
        .filter((mission) => Object.hasOwn(profile.wins, mission.scenario));
      const carried = earlier.reduce<Record<string, Json>>(
        (all, mission) => ({ ...all, ...profile.wins[mission.scenario].carried }),
        {},
      );
      return setUp(scenario, { campaign: id, difficulty: profile.difficulty, carried, language });
    },
    async recordWin(campaign, scenario, difficulty, { result, time, carried }) {
      if (result !== 'won') throw new InputError(scenario, 'was not won');
      const win = winSchema.parse({ difficulty, time, carried });
      await profiles.change(campaign, ({ wins }) => ({ wins: { ...wins, [scenario]: win } }));
    },
    setCampaignDifficulty: (campaign, difficulty) => profiles.change(campaign, () => ({ difficulty })),
    resetCampaign: (campaign) => profiles.reset(campaign),
  };
}
