import { expect, test } from 'vitest';
import { parseTable } from './table-file';

const parse = (text: string) => parseTable('t.csv', new TextEncoder().encode(text));
const withoutPlaces = (text: string) =>
  Object.entries(parse(text)).map(([name, { cells, description }]) => ({ name, cells, description }));

test.each([
  ['plain', 'name,value,description\nWALK,1.5,"Slow, on foot"\nRIDE,-2,\n'],
  ['a BOM and CRLF', '\uFEFFname,value,description\r\nWALK,1.5,"Slow, on foot"\r\nRIDE,-2,\r\n'],
  ['semicolons and decimal commas', 'name;value;description\nWALK;1,5;Slow, on foot\nRIDE;-2;'],
  ['tabs', 'name\tvalue\tdescription\nWALK\t1.5\tSlow, on foot\nRIDE\t-2\t'],
  ['every field quoted', '"name","value","description"\n"WALK","1.5","Slow, on foot"\n"RIDE","-2",""'],
  ['other case, and spaces', 'Name , Value , Description\n walk , 1.50 ,"Slow, on foot"\nRide, -2E0 ,'],
  [
    'a title, comments and empty cells',
    'sep=,\nPace,,\n\nname,value,description,,\n# a note\nWALK,1.5,"Slow, on foot",,\n,,\nRIDE,-2',
  ],
])('a table with %s reads the same', (_, text) => {
  expect(withoutPlaces(text)).toEqual([
    { name: 'WALK', cells: { value: 1.5 }, description: 'Slow, on foot' },
    { name: 'RIDE', cells: { value: -2 }, description: '' },
  ]);
});

test('lines are counted past titles and descriptions of several lines', () => {
  expect(parse('Title\nname,value,description\nA,1,"two\nlines"\n\nB,2,').B.place).toEqual({
    file: 't.csv',
    line: 6,
  });
});

test.each([
  ['key,value\nA,1', 't.csv: no header row'],
  ['name,value,Value\nA,1,2', 't.csv:1: the column "value" appears twice'],
  ['name,value\nA,1\na,2', 't.csv:3: the row "A" appears twice'],
  ['name,value\n,1', 't.csv:2: this row has values but no name'],
  ['name,value\nA,1,5', 't.csv:2: "5" has no column'],
  ['name,value\nA,fast', 't.csv:2: A, column "value": "fast" is not a number'],
  ['name,value\nA,1e999', '"1e999" is not a number'],
  ['name;value\nA;1,500', '"1,500" could be 1500 or 1.500'],
  ['name,value,description\nA,1,"open\nB,2,', 't.csv:2: a quotation mark is not closed'],
])('%j is refused', (text, fault) => {
  expect(() => parse(text)).toThrow(fault);
});
