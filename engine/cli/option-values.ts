import { InvalidArgumentError } from 'commander';
import type { Seat } from '../lab/match-types';
import { isSaveName, SAVE_ENDING } from '../lab/saves/versions';
import { MAX_SIDE, MIN_SIDE } from '../map/map-data';
import { type Level, LEVELS, MAX_PLAYERS } from '../mod/schema/game-options';

export interface PlayerSpec {
  tribe?: string;
  ai?: string;
  level?: Level;
  team?: number;
  orders?: Seat['orders'];
}

export function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`Expected a whole number from ${min} to ${max}.`);
  };
}

export function positiveNumber(max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (value > 0 && value <= max) return value;
    throw new InvalidArgumentError(`Expected a number above 0, up to ${max}.`);
  };
}

export function mapSize(text: string): { width: number; height: number } {
  const sides = text.split(/[x×]/i);
  if (sides.length !== 2) throw new InvalidArgumentError('Expected a width and a height, such as 128x96.');
  const [width, height] = sides.map(wholeNumber(MIN_SIDE, MAX_SIDE));
  return { width, height };
}

export function saveName(text: string): string {
  if (isSaveName(text)) return text;
  throw new InvalidArgumentError(`Expected a name that ends in ${SAVE_ENDING}.`);
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function collectPlayer(text: string, earlier: PlayerSpec[] = []): PlayerSpec[] {
  if (earlier.length === MAX_PLAYERS)
    throw new InvalidArgumentError(`A game has at most ${MAX_PLAYERS} players.`);
  const parts: Partial<Record<string, string>> = {};
  for (const part of text.split(',').filter((item) => item.trim() !== '')) {
    const [, key, value] = /^\s*(tribe|ai|level|team|forbid|request|off)\s*=\s*(\S+)\s*$/i.exec(part) ?? [];
    if (!key || !value)
      throw new InvalidArgumentError(
        `Expected tribe=, ai=, level=, team=, forbid=, request= or off=, not "${part}".`,
      );
    if (key.toLowerCase() in parts) throw new InvalidArgumentError(`"${key}" is given twice.`);
    parts[key.toLowerCase()] = value.toLowerCase();
  }
  const { level, team, forbid, request, off, ...ids } = parts;
  if (level !== undefined && !LEVELS.includes(level as Level))
    throw new InvalidArgumentError(`The levels are ${LEVELS.join(', ')}.`);
  const spec: PlayerSpec = ids;
  if (level !== undefined) spec.level = level as Level;
  // Seats without a team have one each, from 1 up.
  if (team !== undefined) spec.team = MAX_PLAYERS + wholeNumber(1, MAX_PLAYERS)(team);
  if (forbid ?? request ?? off) {
    const requests = request?.split('+').map((building) => ({ building }));
    spec.orders = { forbid: forbid?.split('+'), switchOff: off?.split('+'), request: requests };
  }
  return [...earlier, spec];
}
