import type { GameRecord } from '../tournament/outcome';
import type { Shard } from '../tournament/plan';
import { playedGames, type Results, resultsOf } from '../tournament/results';
import type { Study } from '../tournament/sources';
import { type HeatMaps, heatMapsOf } from './heat-maps';
import { reportCsv } from './report-csv';
import { reportHtml } from './report-html';

export interface Report {
  results: Results;
  heatMaps: HeatMaps[];
}

export function reportOf({ plan, pictures }: Study, records: GameRecord[], shard?: Shard): Report {
  const results = resultsOf(plan, records, shard);
  const listed = new Set(results.games.map(({ game }) => game));
  const games = playedGames(plan, records).filter(({ game }) => listed.has(game));
  return { results, heatMaps: heatMapsOf(plan, games, pictures) };
}

export const REPORT_FORMATS = {
  html: ({ results, heatMaps }: Report): string => reportHtml(results, heatMaps),
  csv: ({ results }: Report): string => reportCsv(results),
  json: ({ results }: Report): string => `${JSON.stringify(results, null, 2)}\n`,
};

export type ReportFormat = keyof typeof REPORT_FORMATS;
