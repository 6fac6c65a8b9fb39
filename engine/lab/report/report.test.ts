import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { tournamentStudy } from '../tournament/studies';
import { inventRecords, requestFor, twoRichStarts } from '../tournament/testing/studies';
import { REPORT_FORMATS, reportOf } from './report';

const NAMES = ['=1+1', '+A1', '-2\nmore', '@SUM(A1)', '"><b>bold</b>'];
const { map } = twoRichStarts();
const study = tournamentStudy(
  requestFor(
    { games: NAMES.length, maps: NAMES.map((name) => ({ file: name, name, map })) },
    { 'data/a.json': { tribes: { valefolk: { name: '<i>Vale</i>' } } } },
  ),
);
const report = reportOf(
  study,
  inventRecords(study.plan, () => [2, 1]),
);

test('names that look like formulas stay text in CSV', () => {
  const { data } = Papa.parse<{ map: string; won: string }>(REPORT_FORMATS.csv(report), {
    header: true,
    skipEmptyLines: true,
  });
  expect(data.filter(({ won }) => won === 'true').map((row) => row.map)).toEqual([
    ...NAMES.slice(0, 4).map((name) => `'${name}`),
    NAMES[4],
  ]);
});

test('the page keeps names as text, and fetches nothing', () => {
  const html = REPORT_FORMATS.html(report);
  expect(html).toContain('&lt;i&gt;Vale&lt;/i&gt;');
  expect(html).toContain('&quot;&gt;&lt;b&gt;bold');
  expect(html).not.toMatch(/<[bi]>|<script|(src|href)="(?!data:)/);
});
