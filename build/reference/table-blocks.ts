import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_MODS_FOLDER } from '../../engine/host/install-paths';
import type { Content } from '../../engine/mod/content';
import { code, table } from './markdown';

const FOLDERS = { rules: 'Rules', war: 'Fights', ai: 'The AI' };
const RANGE = ['min', 'max'];

function tableBlocks(path: string, rows: Content['tables'][string]): string[] {
  const text = readFileSync(join(SHIPPED_MODS_FOLDER, 'base', `${path}.csv`), 'utf8');
  const header = /^name,.*/m.exec(text)?.[0].split(',') ?? [];
  const columns = header.filter((column) => Object.values(rows).some(({ cells }) => column in cells));
  const shown = [
    ...columns.filter((one) => !RANGE.includes(one)),
    ...columns.filter((one) => RANGE.includes(one)),
  ];
  const lines = Object.entries(rows).map(([name, { cells, description }]) => [
    code(name),
    ...shown.map((column) => String(cells[column] ?? '')),
    description,
  ]);
  const comments = Array.from(text.matchAll(/^# (.*)/gm), ([, comment]) => comment);
  return [`### ${path}.csv`, comments.join(' '), table(['name', ...shown, 'description'], lines)];
}

/** The base mod's tables, by folder. */
export const baseTableBlocks = ({ tables }: Content): string[] =>
  Object.entries(FOLDERS).flatMap(([folder, heading]) => [
    `## ${heading}`,
    ...Object.keys(tables)
      .filter((path) => path.startsWith(`${folder}/`))
      .sort((a, b) => a.split('/').length - b.split('/').length || (a < b ? -1 : 1))
      .flatMap((path) => tableBlocks(path, tables[path])),
  ]);
