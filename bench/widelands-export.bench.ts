import { basename, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { FolderEntries } from '../engine/formats/map-format';
import { unzip } from '../engine/formats/unzip';
import { TextEntry } from '../engine/formats/widelands/text-entry';
import { readMapFile, writeMapFile } from '../engine/host/map-files';
import { groundOf, spaceAt } from '../engine/map/build-space';
import type { Content } from '../engine/mod/content';
import type { Benchmark, BenchRow } from './benchmark';
import { openInWidelands } from './formats/widelands-peer';
import { inScratchFolder } from './measure';

const LEAST_AGREEMENT = 99;
/** Widelands' words for each `Space`. */
const SPACES = [/\tnone$/, /\tflag$/, /\tsmall$/, /\tmedium$/, /\t(big|port)$/, /\tmine$/];
const TEXT_FILES = ['elemental', 'player_names', 'port_spaces'];

export const benchmark: Benchmark = {
  title: 'Widelands maps, saved as native and exported again, in real Widelands',
  run: ({ maps, content }) =>
    inScratchFolder(async (scratch) => {
      const rows: BenchRow[] = [];
      const misses: string[] = [];
      for (const path of maps.filter((map) => /\.wmf$/i.test(map))) {
        const { row, faults } = await compare(path, content, scratch);
        rows.push(row);
        misses.push(...faults.map((fault) => `${basename(path)}: ${fault}`));
      }
      return { rows, misses };
    }),
};

async function compare(
  path: string,
  content: Content,
  scratch: string,
): Promise<{ row: BenchRow; faults: string[] }> {
  const [native, exported] = [join(scratch, 'saved.map.json'), join(scratch, 'exported.wmf')];
  await writeMapFile(native, (await readMapFile(path, content)).map, content);
  const { map } = await readMapFile(native, content);
  const losses = await writeMapFile(exported, map, content);
  const [before, after] = [openInWidelands(path, scratch), openInWidelands(exported, scratch)];
  const differing =
    before && after ? before.nodes.filter((line, node) => line !== after.nodes[node]).length : 0;
  const ground = groundOf(map, content);
  const nodes = (before ?? after)?.nodes ?? [];
  const agreeing = nodes.filter((line, node) => SPACES[spaceAt(ground, node)].test(line)).length;
  const agreement = (100 * agreeing) / nodes.length;
  const changed = changedFiles(await carriedFiles(path, content), await carriedFiles(exported, content));
  return {
    row: {
      Map: basename(path),
      Original: before ? 'opens' : 'refused',
      Export: after ? 'opens' : 'refused',
      Nodes: nodes.length,
      Differ: before ? differing : '',
      'Files changed': changed.length,
      Losses: losses.length,
      'Build space %': agreement.toFixed(2),
    },
    faults: [
      ...(after ? [] : ['Widelands refuses the export']),
      ...(differing > 0 ? [`${differing} nodes differ`] : []),
      ...(before && after && before.facts !== after.facts ? [`${before.facts} became ${after.facts}`] : []),
      ...changed.map((file) => `${file} changed`),
      ...(agreement < LEAST_AGREEMENT
        ? [`build space agrees on under ${LEAST_AGREEMENT}% of the nodes`]
        : []),
    ],
  };
}

async function carriedFiles(path: string, content: Content): Promise<FolderEntries> {
  return unzip(path, (await readMapFile(path, content)).map.origin!.archive!);
}

/** A text file may change its values, as when it drops an add-on, but not its keys. */
function changedFiles(before: FolderEntries, after: FolderEntries): string[] {
  const essence = (file: string, bytes: Uint8Array | undefined): unknown => {
    if (!bytes || !TEXT_FILES.includes(file)) return bytes;
    const entry = new TextEntry(file, bytes);
    return entry.sections().map((section) => [section, entry.keys(section)]);
  };
  return Object.keys({ ...before, ...after }).filter(
    (file) => !isDeepStrictEqual(essence(file, before[file]), essence(file, after[file])),
  );
}
