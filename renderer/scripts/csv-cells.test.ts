import { expect, test } from 'vitest';
import { CSV_START, csvSpans } from './csv-cells';

function kinds(text) {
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
