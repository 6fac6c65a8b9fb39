import Papa from 'papaparse';
import { MEASURES } from '../tournament/outcome';
import type { Results } from '../tournament/results';

const GAME_COLUMNS = ['game', 'map', 'seed', 'gameSeconds', 'decidedBy', 'hash', 'error'] as const;
const PLAYER_COLUMNS = [
  'slot',
  'player',
  'tribe',
  'ai',
  'level',
  'won',
  'defeated',
  'stalled',
  ...MEASURES,
  'blockers',
];
/** Papa Parse's own pattern misses a cell with a line break. */
const FORMULA = /^[\s=+\-@]/;

/** A row for each player of each game. The mark at its start tells spreadsheets that it is UTF-8. */
export function reportCsv({ games }: Results): string {
  const data = games.flatMap((game) =>
    game.players.length === 0
      ? [game]
      : game.players.map((player) => ({ ...game, ...player, blockers: player.blockers.join('; ') })),
  );
  const fields = [...GAME_COLUMNS, ...PLAYER_COLUMNS];
  return `\uFEFF${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA }).trimEnd()}\r\n`;
}
