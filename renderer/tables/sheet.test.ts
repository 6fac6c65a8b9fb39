import { expect, test } from 'vitest';
import { isMatrix, oddsOf } from './matrix-odds';
import { sheetOf } from './sheet';
import { applyEdits, copyBlock, fillBlock, pasteBlock } from './sheet-edits';

const BASE = 'name,value,easy,min,max,description\nWALK,1.5,,0,9,On foot.\nRIDE,2,1,0,9,On a horse.\n';
const over = (text: string, base = BASE) => sheetOf([{ file: 'base', text: base }], { file: 'own', text });
const at = (top: number, left: number, bottom = top, right = left) => ({ top, left, bottom, right });
const paste = (block: ReturnType<typeof at>, text: string, own = '') =>
  applyEdits(own, over(own), pasteBlock(over(own), block, text));

test('an override is merged, and its changes and faults are marked', () => {
  const [walk, ride] = over('Name;Value;Easy;Max\nwalk;1,50;x;\nRIDE;10;;\nFLY;3;;').rows;
  expect(walk.cells.slice(1, 3)).toMatchObject([
    { value: 1.5 },
    { base: '', fault: expect.stringContaining('not a number') },
  ]);
  expect(walk.cells[1].base).toBeUndefined();
  expect(ride.cells[1]).toMatchObject({ base: '2', fault: '10 is above its maximum of 9', heat: 1 });
});

test('the override holds only what differs', () => {
  const set = (own: string, text: string) => applyEdits(own, over(own), fillBlock(over(own), at(1, 1), text));
  expect(set('', '3,5')).toBe('name,value\nRIDE,3.5\n');
  expect(set('name,value\nRIDE,3.5\n', '2.0')).toBe('name,value\n');
  expect(set('name,value,easy\nRIDE,3.5,4\n', '')).toBe('name,value,easy\nRIDE,,4\n');
  expect(set('', '2')).toBe('');
});

test('blocks are pasted by position, or by the names that they bring', () => {
  expect(paste(at(0, 1), '1,5\t4\r\n5\t1\r\n')).toBe('name,easy,value\nWALK,4\nRIDE,,5\n');
  expect(paste(at(0, 1, 1, 1), '7\n')).toBe('name,value\nWALK,7\nRIDE,7\n');
  expect(paste(at(0, 3), 'Name\tEasy\nride\t6\n')).toBe('name,easy\nRIDE,6\n');
  expect(paste(at(0, 0), copyBlock(over(''), at(0, 0, 1, 5)))).toBe('');
});

test('empty cells are copied and pasted like others', () => {
  const own = 'name,easy\nWALK,4\nRIDE,6\n';
  const source = over('', 'name,value\nA,3\nB,\n');
  expect(paste(at(0, 2, 1, 2), copyBlock(source, at(0, 1, 1, 1)), own)).toBe('name,easy\nWALK,3\n');
  expect(paste(at(0, 2), copyBlock(source, at(1, 1)), own)).toBe('name,easy\nRIDE,6\n');
});

test('a block that does not fit, or holds no number, is refused whole', () => {
  expect(() => paste(at(1, 1), '1\n2\n')).toThrow('does not fit');
  expect(() => paste(at(0, 1), '1\nfast\n')).toThrow('RIDE, value: "fast" is not a number');
});

test('the odds are each action’s share of the highest weights', () => {
  const matrix = over('', 'name,a,b,c\nX,0.2,,0.6\nY,0.4,0.2,0.1\nZ,1,1,1\n');
  const odds = oddsOf(matrix, new Set(['X', 'Y'])).map((result) => result.odds);
  expect(odds).toEqual([0, 1 / 3, 1 / 6, 1 / 2].map((share) => expect.closeTo(share)));
  expect([isMatrix('own.csv', matrix), isMatrix('own.csv', over(''))]).toEqual([true, false]);
});
