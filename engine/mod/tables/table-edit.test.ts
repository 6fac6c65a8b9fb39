import fc from 'fast-check';
import { expect, test } from 'vitest';
import { removeTableRow, setTableCell } from './table-edit';
import { parseTable } from './table-file';

const cellsOf = (text: string) =>
  Object.fromEntries(
    Object.entries(parseTable('t.csv', new TextEncoder().encode(text))).map(([name, { cells }]) => [
      name,
      cells,
    ]),
  );

const DIALECTS = [
  ['name,value,description\nWALK,1.5,"Slow, on foot"\nRIDE,§,\n', '2.25'],
  ['\uFEFFName;Value\r\nWALK;1,5\r\nride;§', '2,25'],
  ['sep=;\nname;value\nWALK;1.5\nRIDE;§\n', '2.25'],
  ['"name","value"\n"WALK","1,5"\n"RIDE","§"\n', '2,25'],
  ['Pace\n\nname\tdescription\tvalue\n# RIDE\t\t3\nWALK\t"two\nlines, ""RIDE"""\t1\rRIDE\t\t§\r', '2.25'],
  ['name , value , min\nWALK ,     1 ,   0\nRIDE ,     § ,   0\n', '2.25'],
];

test.each(DIALECTS)('in %j only the cell changes', (text, written) => {
  expect(setTableCell(text.replace('§', '7'), 'RIDE', 'value', 2.25)).toBe(text.replace('§', written));
});

test.each([
  ['', 'name,easy\nRIDE,3\n'],
  ['name;value\r\nWALK;1\r\n', 'name;value;easy\r\nWALK;1\r\nRIDE;;3\r\n'],
  ['name,value,,\nRIDE,1,,', 'name,value,easy,\nRIDE,1,3,'],
])('what %j lacks is added', (text, edited) => {
  expect(setTableCell(text, 'RIDE', 'easy', 3)).toBe(edited);
});

test('a text is quoted where it must be, and is never a formula', () => {
  expect(setTableCell('name,description\nA,x\n', 'A', 'description', '=1,"2"')).toBe(
    'name,description\nA,"\'=1,""2"""\n',
  );
});

test('any number reads back as it was set, and every other cell as it was', () => {
  const number = fc.oneof(
    fc.constantFrom(1.234, 1e-7, 1e21, -0.5),
    fc.double({ noNaN: true, min: 0.001, max: 1e6 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...DIALECTS),
      fc.constantFrom('WALK', 'RIDE', 'SWIM'),
      fc.constantFrom('value', 'easy'),
      number,
      ([dialect], row, column, value) => {
        const text = dialect.replace('§', '7');
        const { [row]: old, ...others } = cellsOf(text);
        const edited = setTableCell(text, row, column, value);
        expect(cellsOf(edited)).toEqual({ ...others, [row]: { ...old, [column]: value } });
        expect(cellsOf(removeTableRow(edited, row))).toEqual(others);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
