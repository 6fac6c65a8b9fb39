import { type Grouping, groupingsOf } from '../../lab/report/groupings';
import { describeScriptError } from '../../lab/script-errors';
import type { Results, Stall } from '../../lab/tournament/results';
import { rangeOf } from '../../lab/tournament/wording';
import { percent } from '../../util/words';
import { type OutputOptions, printAside, printResult, table } from '../output';

const MOST_STALLS = 5;

/** A game that failed, or a script error, makes the exit status 1. */
export function printResults(results: Results, options: OutputOptions, page: string | undefined): void {
  const { title, rules, verdict, notes, stalls, games } = results;
  printResult(options, results, () => [
    `${title}${verdict ? '' : `: ${rules}`}`,
    ...(verdict ? [verdict.sentence, verdict.method] : []),
    ...groupingsOf(results).flatMap((grouping) => ['', ...describeStandings(grouping)]),
    ...(stalls.length + notes.length > 0 ? [''] : []),
    ...stalls.slice(0, MOST_STALLS).map(describeStall),
    ...notes,
  ]);
  if (page !== undefined) printAside(`Report: ${page}`);
  const faults = games.flatMap(({ error, scriptErrors }) => [
    ...(error === undefined ? [] : [error]),
    ...scriptErrors.map(describeScriptError),
  ]);
  for (const fault of new Set(faults)) printAside(fault);
  if (faults.length > 0) process.exitCode = 1;
}

const describeStandings = ({ name: heading, standings }: Grouping): string[] =>
  table([
    [heading, 'Wins', 'Games', 'Share', '95% interval', 'Land'],
    ...standings.map(({ name, wins, games, interval, landShare }) => [
      name,
      wins,
      games,
      percent(wins / games),
      rangeOf(interval),
      percent(landShare),
    ]),
  ]);

const describeStall = ({ map, slot, tribe, games, of, blockers }: Stall): string =>
  `${tribe} stalled on start ${slot} of ${map} in ${games.length} of ${of} games${blockers.length > 0 ? `; its AI ${blockers[0].text}` : ''}.`;
