import { readWorthRules, type WorthRules } from '../../engine/ai/site-worth/worth-rules';
import { InputError } from '../../engine/map/input-error';
import type { Table } from '../../engine/mod/content';
import { parseTable } from '../../engine/mod/tables/table-file';
import { checkRanges, overlayTable } from '../../engine/mod/tables/tables';
import { mod } from '../mod/open-mod.svelte';
import { app } from '../shell/app.svelte';
import { filesOfTable } from './table-layers';

export const WORTH_TABLES = [
  { value: 'ai/site-yields.csv', label: 'Yields' },
  { value: 'ai/site-bonuses.csv', label: 'Bonuses' },
  { value: 'ai/site-sizes.csv', label: 'Sizes' },
  { value: 'ai/site-worth.csv', label: 'Weights' },
];

export const isWorthTable = (path: string): boolean =>
  WORTH_TABLES.some(({ value }) => value === path.toLowerCase());

/**
 * The rules of site worth if they have unsaved edits, or why they cannot be used. Reactive. They are read here and not taken
 * from the draft, which follows only after a pause, and not at all while any other file is broken.
 */
export function draftWorthRules(): WorthRules | InputError | undefined {
  if (!mod.ownFiles.some((file) => isWorthTable(file.path) && file.dirty)) return undefined;
  try {
    const tables = WORTH_TABLES.map(({ value: path }): [string, Table] => {
      const [first = {}, ...overrides] = filesOfTable(path).map(({ file, bytes }) => parseTable(file, bytes));
      const table = overrides.reduce((base, changes) => overlayTable(base, changes), first);
      checkRanges(table);
      return [path.slice(0, -'.csv'.length), table];
    });
    return readWorthRules(Object.fromEntries(tables), app.content);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}
