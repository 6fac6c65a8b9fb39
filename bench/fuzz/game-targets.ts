import { join } from 'node:path';
import { ResultFolder } from '../../engine/host/lab/result-folder';
import { mergeFolders } from '../../engine/host/lab/run-studies';
import { readFolder } from '../../engine/host/read-folder';
import { Records } from '../../engine/lab/inspect/records';
import { createMatch, rulesOf } from '../../engine/lab/match';
import { REPORT_FORMATS } from '../../engine/lab/report/report';
import { readState } from '../../engine/lab/saves/read-state';
import { readSave, writeSave } from '../../engine/lab/saves/save-file';
import { setUpScenario } from '../../engine/lab/scenario/sources';
import { hashBytes } from '../../engine/lab/state-codec';
import { fixtureOf, gamesOf, planSchema } from '../../engine/lab/tournament/plan';
import { playGame } from '../../engine/lab/tournament/play-game';
import { idOfPlan, loadWorlds } from '../../engine/lab/tournament/sources';
import { tournamentStudy } from '../../engine/lab/tournament/studies';
import { setUpTask } from '../../engine/lab/tournament/task';
import { InputError } from '../../engine/map/input-error';
import type { ModFiles } from '../../engine/mod/content';
import { isJsonObject } from '../../engine/mod/json-file';
import { loadContent } from '../../engine/mod/load-content';
import { seconds } from '../../engine/sim/time';
import { parse } from 'jsonc-parser';
import { bytesOf, type Files, textOf } from './mutate';
import { onDisk } from './stored-targets';
import { ofFiles, type Target } from './target';
import { tinyMap } from './tiny-mod';

/** The manifest states the hash of the state. */
function resealSave(files: Files): Files {
  if (!('save.json' in files && 'state.cbor' in files)) return files;
  const manifest = textOf(files['save.json']).replace(/(?<="hash": ")\w+/, hashBytes(files['state.cbor']));
  return { ...files, 'save.json': bytesOf(manifest) };
}

/** The head and each game state the hash of the plan. */
const resealTournament =
  (oldId: string) =>
  (files: Files): Files => {
    const head: unknown = 'tournament.json' in files && parse(textOf(files['tournament.json']));
    const plan = isJsonObject(head) && planSchema.safeParse(head.plan).data;
    if (!plan) return files;
    const id = idOfPlan(plan, head.sources as string, head.rules as number);
    const renamed = (path: string, bytes: Uint8Array): Uint8Array =>
      /\.jsonl?$/.test(path) && id !== oldId ? bytesOf(textOf(bytes).replaceAll(oldId, id)) : bytes;
    return Object.fromEntries(Object.entries(files).map(([path, bytes]) => [path, renamed(path, bytes)]));
  };

function openSave(file: string, bytes: Uint8Array): void {
  const { content, setup, moment, records } = readSave(file, bytes);
  new Records(records).toData();
  const rules = rulesOf(content);
  try {
    readState(moment.snapshot, rules, setup);
  } catch (error) {
    // As the host does with any error of a game from a save. So of the state, only time and memory are put to the test.
    throw new InputError(file, String(error));
  }
}

export function gameTargets(
  tiny: ModFiles,
  quickJs: WebAssembly.Module,
  scratch: string,
): Record<string, () => Promise<Target>> {
  const [mods, content] = [[tiny], loadContent([tiny])];
  return {
    async save() {
      const setup = setUpScenario(mods, content, 'story');
      const [match, records] = [await createMatch(content, setup, quickJs), new Records()];
      records.attach(match);
      match.command(0, { type: 'placeFlag', node: setup.map.starts[0] + 3 });
      while (records.due < seconds(90)) {
        match.runUntil(records.due);
        records.observe();
      }
      const save = writeSave('a.wssave', { mods, content, setup, records: records.toData() }, match.moment());
      return { ...ofFiles({ 'a.wssave': save }, openSave), paths: /^[^/]+$|mod\.json/, reseal: resealSave };
    },

    async tournament() {
      const maps = [{ file: 'tiny', name: 'Tiny', map: tinyMap(content) }];
      const rules = { games: 2, seed: 1, minutes: 1, start: 'headquarters', router: 'table' } as const;
      const study = tournamentStudy({ ...rules, mods, content, shipped: [], maps });
      const folder = await ResultFolder.create(join(scratch, 'tournament'), study);
      const log = await folder.openLog();
      for (const game of gamesOf(study.plan)) {
        const { setup, end } = setUpTask(study.plan, loadWorlds(study.sources), fixtureOf(study.plan, game));
        await log({
          plan: folder.id,
          game,
          outcome: playGame(await createMatch(content, setup, quickJs), end),
        });
      }
      return {
        seeds: [await readFolder(folder.path)],
        reseal: resealTournament(folder.id),
        read: onDisk(scratch, async (path) => {
          const report = await mergeFolders([path]);
          for (const textOfReport of Object.values(REPORT_FORMATS)) textOfReport(report);
        }),
      };
    },
  };
}
