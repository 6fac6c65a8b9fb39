import { basename } from 'node:path';
import { readMapFile } from '../engine/host/map-files';
import { analyze, profileFor } from '../engine/survey/analysis/analyze';
import type { Benchmark } from './benchmark';

export const benchmark: Benchmark = {
  title: 'Verdicts of the analysis against the tags "balanced" and "unbalanced" of Widelands maps',
  async run({ content, maps }) {
    const files = maps.filter((file) => /\.wmf$/i.test(file) && !/_Scenarios/.test(file));
    const results: { half: number; tag: boolean; verdict: boolean; note: string }[] = [];
    for (const [index, file] of files.entries()) {
      const { map } = await readMapFile(file, content);
      const tags = map.info.tags.filter((tag) => tag === 'balanced' || tag === 'unbalanced');
      const { balanced, spread } = analyze(map, content, profileFor(map, content));
      if (tags.length !== 1 || balanced === null) continue;
      const note = `${basename(file)} is tagged ${tags[0]}, and its spread is ${spread}%`;
      results.push({ half: index % 2, tag: tags[0] === 'balanced', verdict: balanced, note });
    }
    for (const { tag, verdict, note } of results) if (tag !== verdict) console.log(note);
    // The profile was set on every other map in the order of their names, from the first.
    const rows = ['Used to set the profile', 'Held out'].map((name, half) => {
      const own = results.filter((result) => result.half === half);
      const agreeing = (some: typeof own): string =>
        `${some.filter(({ tag, verdict }) => tag === verdict).length} of ${some.length}`;
      return {
        Maps: name,
        'Tagged balanced': agreeing(own.filter(({ tag }) => tag)),
        'Tagged unbalanced': agreeing(own.filter(({ tag }) => !tag)),
        'All that agree': agreeing(own),
      };
    });
    return { rows, misses: [] };
  },
};
