import { existsSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { isInside } from '../../host/file-access';
import { runTuning } from '../../host/lab/run-studies';
import { readBytes } from '../../host/read-folder';
import { isModFolder } from '../../host/shipped-mods';
import { writeFileSafely } from '../../host/write-file';
import { describeProgress } from '../../lab/tournament/progress';
import { applyChanges, fileOfTable } from '../../lab/tuning/apply-changes';
import { labelOf, type TunableCell, tunableCells } from '../../lab/tuning/cells';
import { type Goal, tuningStudy } from '../../lab/tuning/tuning-study';
import { InputError } from '../../map/input-error';
import type { Content, ModFiles } from '../../mod/content';
import { textToEdit } from '../../mod/utf8';
import { printResult, Progress, table as columns } from '../output';
import { type GameOptions, requestOf } from './request';

export interface TuneOptions extends GameOptions {
  table: string;
  cell?: string[];
  map?: string[];
  ai?: string;
  balance?: [string, string];
  write?: boolean;
}

export async function tuneTable(name: string, options: TuneOptions): Promise<void> {
  const request = await requestOf(options.map, options, name);
  const mod = request.mods[request.mods.length - 1];
  if (options.write && !isModFolder(mod.root))
    throw new InputError(name, 'only a mod’s folder can be written to');
  const table = tableNamed(options.table, mod, request.content);
  const file = join(mod.root, fileOfTable(Object.keys(mod.files), table));
  // Refused before the games, not after.
  if (options.write) await textOf(file);
  const goal: Goal = options.balance
    ? { kind: 'balance', tribes: options.balance }
    : { kind: 'win', ai: options.ai };
  const study = tuningStudy(request, chooseCells(request.content, mod, table, options.cell), goal);
  const line = new Progress();
  const tuning = await runTuning(study, {
    jobs: options.jobs,
    onProgress: (progress) => line.show(describeProgress(progress)),
  }).finally(() => line.clear());

  const { changes, confirmed, sentence } = tuning;

  const written = options.write === true && confirmed;
  if (written) await writeFileSafely(file, applyChanges(await textOf(file), changes));
  const advice = options.write ? 'Nothing was written.' : `Add --write to put these values into ${file}.`;
  printResult(options, { ...tuning, written }, () => [
    ...columns([
      ['Cell', 'From', 'To'],
      ...changes.map((cell) => [labelOf(cell), `${cell.from}`, `${cell.to}`]),
    ]),
    '',
    sentence,
    ...(written ? [`Wrote ${file}`] : confirmed || options.write ? [advice] : []),
  ]);
}

const textOf = async (file: string): Promise<string> =>
  existsSync(file) ? textToEdit(file, await readBytes(file)) : '';

/** By its path inside the mod, or by the file's own path. */
function tableNamed(file: string, { root }: ModFiles, { tables }: Content): string {
  const paths = [file, ...(isInside(root, file) ? [relative(root, file)] : [])];
  const keys = paths.map((path) =>
    join(path)
      .replaceAll(sep, '/')
      .toLowerCase()
      .replace(/\.csv$/, ''),
  );
  const key = keys.find((candidate) => Object.hasOwn(tables, candidate));
  if (key !== undefined) return key;
  const known = Object.keys(tables).map((path) => `${path}.csv`);
  throw new InputError(file, `is not a table of the loaded mods; choose from ${known.join(', ')}`);
}

function chooseCells(content: Content, { root }: ModFiles, table: string, names?: string[]): TunableCell[] {
  const cells = tunableCells(content, table);
  const own = cells.filter(({ row }) => content.tables[table][row].place.file.startsWith(`${root}/`));
  const named = names?.flatMap((name) => {
    const found = cells.filter((cell) =>
      [cell.row, labelOf(cell)].some((label) => label.toUpperCase() === name.toUpperCase()),
    );
    if (found.length > 0) return found;
    throw new InputError(`${table}.csv`, `has no cell ${name}; choose from ${cells.map(labelOf).join(', ')}`);
  });
  return [...new Set(named ?? (own.length > 0 ? own : cells))];
}
