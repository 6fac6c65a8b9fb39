import type { Grid } from './grid.svelte';
import { moved } from './selection';

/** The keys of a spreadsheet. False if the press means nothing to the grid. */
export function pressInGrid(grid: Grid, { key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  const withModifier = (ctrlKey || metaKey) && !altKey;
  const target = moved(shiftKey ? grid.reach : grid.active, key, withModifier);
  const letter = withModifier ? key.toLowerCase() : '';
  if (target) grid.select(target, shiftKey);
  else if (key === 'Enter' || key === 'F2') grid.beginTyping();
  else if (key === 'Delete' || key === 'Backspace') grid.clear();
  else if (letter === 'y' || (letter === 'z' && shiftKey)) grid.source.redo();
  else if (letter === 'z') grid.source.undo();
  else if (letter === 'a') {
    grid.select({ row: 0, column: 0 });
    grid.select({ row: Infinity, column: Infinity }, true);
  } else if (key.length === 1 && key !== ' ' && !withModifier) grid.beginTyping(key);
  else return false;
  return true;
}

/** The same while a cell is being typed into. */
export function pressInCell(grid: Grid, { key, shiftKey }: KeyboardEvent): boolean {
  const ways: Partial<Record<string, string>> = {
    Enter: shiftKey ? 'ArrowUp' : 'ArrowDown',
    Tab: shiftKey ? 'ArrowLeft' : 'ArrowRight',
    ArrowUp: 'ArrowUp',
    ArrowDown: 'ArrowDown',
  };
  const target = moved(grid.active, ways[key] ?? '', false);
  if (key === 'Escape') {
    grid.typed = undefined;
    grid.refusal = '';
  } else if (target && grid.endTyping()) grid.select(target);
  return key === 'Escape' || target !== undefined;
}
