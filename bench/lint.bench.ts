import { lintAll } from '../engine/lab/lint/lint-all';
import { readShippedMods } from '../engine/host/shipped-mods';
import type { Content, ModFiles } from '../engine/mod/content';
import { isDataFile } from '../engine/mod/file-kinds';
import { JsonFile } from '../engine/mod/json-file';
import { modOf } from '../engine/mod/testing/mod-of';
import type { Benchmark } from './benchmark';
import { leastCpuMs } from './measure';

const SIZES = [1, 10, 100];
const RUNS = 5;
/** How much more a copy may cost in the largest mod than in the one before. */
const MOST_GROWTH = 1.5;

/** Copies of the first tribe, each with wares of its own, all in one file, which is the worst case for finding lines. */
export function enlarged(content: Content, shipped: ModFiles[], copies: number): ModFiles {
  const original: Record<string, object> = {};
  for (const { root, files } of shipped) {
    const isTribe = content.tribes[0].place.file.startsWith(`${root}/`);
    for (const path of Object.keys(files).filter(isDataFile)) {
      const isWares = content.wares[0].place.file === `${root}/${path}`;
      for (const [section, entries] of Object.entries(new JsonFile(path, files[path]).value))
        if (isTribe || isWares) original[section] = { ...original[section], ...(entries as object) };
    }
  }
  const own = new Set(Object.values(original).flatMap((entries) => Object.keys(entries)));
  const sections = Object.entries(original).map(([section, entries]) => {
    const text = JSON.stringify(entries);
    const copy = (number: number): [string, unknown][] => {
      const renamed = text.replace(
        /("(?:tag|resource|color|model|sound)":)?"([\w|]+)"/g,
        (whole, field: string | undefined, ids: string) => {
          // These name things of the world, some of which are called like a ware.
          const isShared = field !== undefined && !(field === '"model":' && ids in original.models);
          return isShared
            ? whole
            : `${field ?? ''}"${ids.replace(/\w+/g, (id) => (own.has(id) ? `${id}_${number}` : id))}"`;
        },
      );
      return Object.entries(JSON.parse(renamed) as object);
    };
    return [
      section,
      Object.fromEntries(Array.from({ length: copies }, (_, number) => copy(number)).flat()),
    ] as const;
  });
  return modOf('large', { 'data/all.json': Object.fromEntries(sections) }, { base: '*' });
}

export const benchmark: Benchmark = {
  title: 'Lint, on multiples of the first tribe beside the shipped mods',
  async run({ content }) {
    const shipped = await readShippedMods();
    const measure = (copies: number): { milliseconds: number; problems: number; kilobytes: number } => {
      const mod = enlarged(content, shipped, copies);
      let problems = 0;
      const milliseconds = leastCpuMs(RUNS, () => (problems = lintAll([...shipped, mod]).problems.length));
      return {
        milliseconds,
        problems,
        kilobytes: mod.files['data/all.json'].length / 1000,
      };
    };
    const results = SIZES.map(measure);
    const empty = measure(0).milliseconds;
    const perCopy = results.map(({ milliseconds }, at) => (milliseconds - empty) / SIZES[at]);
    const growth = perCopy[2] / perCopy[1];
    return {
      rows: results.map(({ milliseconds, problems, kilobytes }, at) => ({
        Tribes: SIZES[at],
        kB: Math.round(kilobytes),
        'CPU ms': Math.round(milliseconds),
        'Added ms per tribe': perCopy[at].toFixed(1),
        Problems: problems,
      })),
      misses: [
        ...(growth > MOST_GROWTH
          ? [`a tribe costs ${growth.toFixed(1)} times as much among 100 as among 10`]
          : []),
        ...(results.some(({ problems }) => problems > 0)
          ? ['the copies do not lint clean, so not every rule ran']
          : []),
      ],
    };
  },
};
