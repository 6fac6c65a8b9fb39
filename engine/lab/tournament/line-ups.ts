import type { Content } from '../../mod/content';
import type { Entrant } from './plan';

type Choices = Pick<Content, 'tribes' | 'ais'>;

/** The first AI at `hard`, and the tribes in turn. */
export const entrantAt = ({ tribes, ais }: Choices, index: number): Entrant => ({
  tribe: tribes[index % tribes.length].id,
  ai: ais[0].id,
  level: 'hard',
});

/** A duel for each two tribes, or each two AIs. */
export function roundRobin(content: Choices, among: 'tribes' | 'ais'): Entrant[][] {
  const entrants = content[among].map(({ id }) => ({
    ...entrantAt(content, 0),
    [among === 'tribes' ? 'tribe' : 'ai']: id,
  }));
  return entrants.flatMap((one, index) => entrants.slice(index + 1).map((other) => [one, { ...other }]));
}

/** For each tribe, the same players with that tribe, so that no tribe's strength is taken for anything else. */
export const withEachTribe = ({ tribes }: Choices, players: Omit<Entrant, 'tribe'>[]): Entrant[][] =>
  tribes.map(({ id }) => players.map((player) => ({ ...player, tribe: id })));
