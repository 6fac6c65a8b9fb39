import { CHART_COLORS } from '../chart-colors';
import { colorOfSlot } from '../player-colors';
import type { GameRow, Results } from '../tournament/results';
import type { Standing } from '../tournament/standings';

export interface Grouping {
  name: string;
  standings: (Standing & { slot?: number })[];
}

/** The ways to look at the results that tell something apart, the most telling first. */
export function groupingsOf(results: Results): Grouping[] {
  const { byMap, byTribe, byAi, byPlayer, verdict } = results;
  const starts = byMap.map(({ name, bySlot }) => ({
    name: byMap.length > 1 ? `Starts of ${name}` : 'Starts',
    standings: bySlot,
  }));
  // A tribe or AI that only ever meets itself wins every game.
  const rivals = [
    { name: 'AIs', standings: byAi },
    { name: 'Tribes', standings: byTribe },
  ].filter(({ standings }) => standings.some(({ even }) => even < 1));
  const numbered = byPlayer.map((standing) => ({
    ...standing,
    name: `${standing.player}. ${standing.name}`,
  }));
  const saysMore = verdict === null && rivals.every(({ standings }) => standings.length !== byPlayer.length);
  const all = [...rivals, ...(saysMore ? [{ name: 'Players', standings: numbered }] : []), ...starts];
  return all.filter(({ standings }) => standings.length > 0);
}

/** A start has the colour that it has on the heat map and in the game. */
export const colorsOf = ({ standings }: Grouping): string[] =>
  standings.map(({ slot }, index) =>
    slot === undefined ? CHART_COLORS[index % CHART_COLORS.length] : colorOfSlot(slot),
  );

export function endingOf({ error, players, winner, decidedBy, gameSeconds = 0 }: GameRow): string {
  if (error !== undefined) return `Failed: ${error}`;
  const name = players.find(({ slot }) => slot === winner)?.name;
  if (name === undefined) return 'Draw';
  const how =
    decidedBy === 'conquest' ? `by conquest after ${Math.round(gameSeconds / 60)} minutes` : 'by land';
  return `${name} on start ${winner}, ${how}`;
}

export const landOf = ({ players }: GameRow): string => players.map(({ land }) => land).join(' : ');
