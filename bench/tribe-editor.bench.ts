import { readShippedMods } from '../engine/host/shipped-mods';
import { compileRules } from '../engine/mod/compile/compile-rules';
import type { Content, ModFiles } from '../engine/mod/content';
import { loadContent } from '../engine/mod/load-content';
import { calculate } from '../engine/mod/production/calculate';
import { productionGraph } from '../engine/mod/production/graph';
import { editEntry } from '../engine/mod/refactor/edit-entry';
import { edited, ModData } from '../engine/mod/refactor/mod-data';
import { ADDABLE } from '../engine/mod/refactor/new-entry';
import { belongingsOf, usersOf } from '../engine/mod/refactor/references';
import { planRename } from '../engine/mod/refactor/rename-id';
import { setJson } from '../engine/mod/refactor/set-json';
import { sourceFilesOf } from '../engine/mod/testing/mod-of';
import type { Benchmark } from './benchmark';
import { enlarged } from './lint.bench';
import { FRAME_MILLISECONDS, leastCpuMs } from './measure';

const SIZES = [1, 10];
const RUNS = 7;
const FILE = 'data/all.json';

/** One tribe with the buildings of several copies of the first, and all of its data and models in one file. */
export function largeTribe(content: Content, shipped: ModFiles[], copies: number): ModFiles {
  const mod = enlarged(content, shipped, copies);
  const { id, buildings } = content.tribes[0];
  const all = Array.from({ length: copies }, (_, copy) =>
    buildings.map((building) => `${building}_${copy}`),
  ).flat();
  const text = setJson(new TextDecoder().decode(mod.files[FILE]), ['tribes', `${id}_0`, 'buildings'], all);
  return { ...mod, files: { ...mod.files, [FILE]: new TextEncoder().encode(text) } };
}

const cpuMilliseconds = (work: () => unknown): number => Math.round(leastCpuMs(RUNS, work));

export const benchmark: Benchmark = {
  title: "The tribe editor's work on the page's thread, in CPU ms, on multiples of the first tribe",
  async run({ content }) {
    const shipped = await readShippedMods();
    const rows = SIZES.map((copies) => {
      const mods = [...shipped, largeTribe(content, shipped, copies)];
      const data = new ModData(mods.flatMap((mod) => sourceFilesOf(mod, mod !== mods.at(-1))));
      const rules = compileRules(loadContent(mods));
      const tribe = rules.tribes.find(({ entry }) => entry.id === `${content.tribes[0].id}_0`)!;
      const key = { section: 'buildings', id: tribe.entry.buildings.at(-1)! } as const;
      const goals = rules.goods
        .filter(({ id }) => id.startsWith(`${content.tribes[0].soldier}_`))
        .map(({ index }) => ({ good: index, perHour: 6 }));
      const keystroke = (): unknown => {
        const next = edited(data, editEntry(data, key, { ...data.fields(key), name: 'Typed' }));
        return [belongingsOf(next, tribe.entry.id, [...ADDABLE]), usersOf(next, key)];
      };
      return {
        Buildings: tribe.buildings.length,
        Keystroke: cpuMilliseconds(keystroke),
        Graph: cpuMilliseconds(() => productionGraph(compileRules(rules.content), tribe)),
        Calculator: cpuMilliseconds(() => calculate(rules, tribe, goals)),
        Rename: cpuMilliseconds(() => planRename(data, key, 'renamed')),
      };
    });
    const slow = rows.flatMap(({ Buildings, ...times }) =>
      Object.entries(times).flatMap(([job, time]) =>
        time > FRAME_MILLISECONDS ? [`${job} takes ${time} ms with ${Buildings} buildings`] : [],
      ),
    );
    return { rows, misses: slow };
  },
};
