import type { MatchSetup } from '../../lab/match-types';
import { whyNotReplayable } from '../../lab/saves/save-file';
import { CarryOver } from '../../map/edit/carry-over';
import { InputError } from '../../map/input-error';
import type { Palette } from '../../map/palette';
import { loadContent } from '../../mod/load-content';
import type { ModFiles } from '../../mod/content';
import { modsOfScenario } from '../../mod/package/scenario-mods';
import type { WriteEvents } from '../write-api';
import { SaveLibrary } from '../save-library';
import type { Host } from '../service';
import type { PlaytestApi, PlaytestEvents } from './api';
import { Playtest } from './playtest';

function withPalette(setup: MatchSetup, from: Palette, to: Palette): MatchSetup {
  const carry = new CarryOver(from, to);
  const lost = carry.losses(setup.map);
  if (lost.length > 0)
    throw new InputError(
      setup.mapFile,
      `uses ${lost.join(', ')} of a mod that the scenario’s mod does not depend on`,
    );
  const map = structuredClone(setup.map);
  carry.apply(map);
  return { ...setup, map };
}

/** `savedMods` gives the mods for a new game. */
export function playtestCalls(
  host: Host,
  events: PlaytestEvents & WriteEvents,
  savedMods: () => Promise<ModFiles[]>,
): PlaytestApi {
  const saves = new SaveLibrary(host, events);
  const playtest = new Playtest(events, host.workspace.home);
  const modsFor = (setup: MatchSetup | undefined, loaded: ModFiles[]): ModFiles[] =>
    setup?.scenario ? modsOfScenario(loaded, setup.scenario.id, host.editedMod.root) : loaded;
  return {
    startPlaytest: (setup, speed) =>
      playtest.start(async () => {
        const mods = await savedMods();
        return { mods, content: loadContent(mods), setup };
      }, speed),
    async openPlaytest({ setup, mods: given, inputs }) {
      const loaded = given ?? (await savedMods());
      const mods = given ?? modsFor(setup, loaded);
      const content = loadContent(mods);
      if (mods !== loaded) setup = withPalette(setup, loadContent(loaded), content);
      await playtest.start(() => Promise.resolve({ mods, content, setup, inputs }), 0);
      return { setup, content };
    },
    async resumePlaytest(source) {
      const game = await saves.open(source);
      await playtest
        .start(() => Promise.resolve({ ...game, pastProblem: whyNotReplayable(game) }), 0)
        .catch((error: unknown) => {
          events.playtestFailed('This game was ended to open a saved one.');
          throw error;
        });
      return { content: game.content, setup: game.setup };
    },
    savePlaytest: (path, part = 'moment', ticket) => saves.save(path, playtest, part, ticket),
    suggestSavePath: (mapFile, time) => Promise.resolve(saves.suggestPath(mapFile, time)),
    jumpPlaytest: (goal) => playtest.call('jump', goal),
    cancelJump: () => playtest.call('cancelJump'),
    reloadPlaytest: async (always) =>
      playtest.call('reload', modsFor(playtest.setup, await savedMods()), always),
    seatPlayer: (player, ai) => playtest.call('seat', player, ai),
    branchPlaytest: () => playtest.call('branch'),
    removeRun: (id) => playtest.call('removeRun', id),
    runCurves: async () => (await playtest.call('curves')) ?? [],
    setSpeed: (speed) => Promise.resolve(playtest.setSpeed(speed)),
    setViewer: (player) => Promise.resolve(playtest.setViewer(player)),
    async commandPlaytest(player, commands) {
      const refusal = await playtest.call('command', player, commands);
      return refusal === undefined ? 'the game is not running' : refusal;
    },
    askPlaytest: (question) => playtest.call('ask', question),
    stopPlaytest: () => playtest.stop(),
  };
}
