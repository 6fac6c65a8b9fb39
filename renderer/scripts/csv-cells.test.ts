import { expect, test } from 'vitest';
import { CSV_START, csvPadding, csvSpans } from './csv-cells';

function kinds(text: string) {
  let state = CSV_START;
  return text.split('\n').map((line) => {
    const { spans, after } = csvSpans(line, state);
    state = after;
    return spans
      .map(({ start, kind }, index) => `${kind}=${line.slice(start, spans[index + 1]?.start)}`)
      .filter((span) => !span.startsWith('delimiter'));
  });
}

test('the header sets the delimiter; titles and # rows are comments', () => {
  expect(kinds('My weights, v2\nname;value\n# a;b\nWOOD;1,5')).toEqual([
    ['comment=My weights, v2'],
    ['0=name', '1=value'],
    ['comment=# a;b'],
    ['0=WOOD', '1=1,5'],
  ]);
});

test('quoted cells keep their column over delimiters and line ends; empty cells count', () => {
  expect(kinds('name,a,description,b\nX,,"one, ""two""\n# three",4\nY,5" nail,c').slice(1)).toEqual([
    ['0=X', '2="one, ""two""'],
    ['2=# three"', '3=4'],
    ['0=Y', '1=5" nail', '2=c'],
  ]);
});

test('padding lines the columns up, and leaves comments alone', () => {
  const lines = ['name,min,value', '# a long comment, this', 'STONE_HUT,,"1,5"', 'X,10000,2'];
  for (const { line, at, spaces } of csvPadding(lines).reverse()) {
    lines[line] = lines[line].slice(0, at + 1) + ' '.repeat(spaces) + lines[line].slice(at + 1);
  }
  expect(lines).toEqual([
    'name,      min,   value',
    '# a long comment, this',
    'STONE_HUT, ,      "1,5"',
    'X,         10000, 2',
  ]);
});
