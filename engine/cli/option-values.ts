import { InvalidArgumentError } from 'commander';
import { type Level, LEVELS, MAX_PLAYERS } from '../lab/match-types';

export interface PlayerSpec {
  tribe?: string;
  ai?: string;
  level?: Level;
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

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function collectPlayer(text: string, earlier: PlayerSpec[] = []): PlayerSpec[] {
  if (earlier.length === MAX_PLAYERS)
    throw new InvalidArgumentError(`A game has at most ${MAX_PLAYERS} players.`);
  const spec: Record<string, string> = {};
  for (const part of text.split(',').filter((item) => item.trim() !== '')) {
    const [, key, value] = /^\s*(tribe|ai|level)\s*=\s*(\S+)\s*$/.exec(part.toLowerCase()) ?? [];
    if (!key || !value)
      throw new InvalidArgumentError(`Expected tribe=ID, ai=ID or level=LEVEL, not "${part}".`);
    if (key in spec) throw new InvalidArgumentError(`"${key}" is given twice.`);
    if (key === 'level' && !LEVELS.includes(value as Level))
      throw new InvalidArgumentError(`The levels are ${LEVELS.join(', ')}.`);
    spec[key] = value;
  }
  return [...earlier, spec];
}
