import { whyNotReplayable } from '../../lab/saves/save-file';
import { loadContent } from '../../mod/load-content';
import type { ModFiles } from '../../mod/content';
import { SaveLibrary } from '../save-library';
import type { Host } from '../service';
import type { PlaytestApi, PlaytestEvents } from './api';
import { Playtest } from './playtest';

/** `savedMods` gives the mods for a new game. */
export function playtestCalls(
  host: Host,
  events: PlaytestEvents,
  savedMods: () => Promise<ModFiles[]>,
): PlaytestApi {
  const saves = new SaveLibrary(host);
  const playtest = new Playtest(events, host.workspace.home);
  return {
    startPlaytest: (setup, speed) =>
      playtest.start(async () => {
        const mods = await savedMods();
        return { mods, content: loadContent(mods), setup };
      }, speed),
    async openPlaytest({ setup, mods: given, inputs }) {
      const mods = given ?? (await savedMods());
      const content = loadContent(mods);
      await playtest.start(() => Promise.resolve({ mods, content, setup, inputs }), 0);
      return content;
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
    savePlaytest: (path, part = 'moment') => saves.save(path, playtest, part),
    suggestSavePath: (mapFile, time) => Promise.resolve(saves.suggestPath(mapFile, time)),
    jumpPlaytest: (goal) => playtest.call('jump', goal),
    cancelJump: () => playtest.call('cancelJump'),
    reloadPlaytest: async (always) => playtest.call('reload', await savedMods(), always),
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
