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
  const playtest = new Playtest(events, (file) => host.editedMod.shortName(file));
  return {
    startPlaytest: (setup, speed) =>
      playtest.start(async () => {
        const mods = await savedMods();
        return { mods, content: loadContent(mods), setup };
      }, speed),
    async openPlaytest({ setup, mods: given }) {
      const mods = given ?? (await savedMods());
      const content = loadContent(mods);
      await playtest.start(() => Promise.resolve({ mods, content, setup }), 0);
      return content;
    },
    async resumePlaytest(source) {
      const game = await saves.open(source);
      await playtest
        .start(() => Promise.resolve(game), 0)
        .catch((error: unknown) => {
          events.playtestFailed('This game was ended to open a saved one.');
          throw error;
        });
      return { content: game.content, setup: game.setup };
    },
    savePlaytest: (path) => saves.save(path, playtest),
    suggestSavePath: (mapFile, time) => Promise.resolve(saves.suggestPath(mapFile, time)),
    seekPlaytest: () => Promise.resolve(),
    setSpeed: (speed) => Promise.resolve(playtest.setSpeed(speed)),
    setViewer: (player) => Promise.resolve(playtest.setViewer(player)),
    commandPlaytest: (player, commands) => playtest.command(player, commands),
    askPlaytest: (question) => playtest.ask(question),
    stopPlaytest: () => playtest.stop(),
  };
}
