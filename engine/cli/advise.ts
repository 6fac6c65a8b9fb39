import type { Advice } from '../lab/advisor/advice';
import type { Advisor } from '../lab/advisor/advisor';
import type { Trend } from '../lab/advisor/trends';
import type { Match } from '../lab/match';
import { TICKS_PER_SECOND } from '../sim/time';

/** What `play --advise --json` adds: with slots, seconds, positions and ids. */
export interface AdviceReport {
  advice: (Omit<Advice, 'node' | 'root'> & { slot: number; position: [number, number] })[];
  trends: {
    gameSeconds: number[];
    players: { slot: number; wares: Record<string, Omit<Trend, 'times'>> }[];
  };
}

export function reportAdvice({ game, seats }: Match, advisor: Advisor): AdviceReport {
  const { lattice, rules } = game;
  const waresOf = (player: number): Record<string, Omit<Trend, 'times'>> =>
    Object.fromEntries(
      rules.content.wares.flatMap(({ id }, ware) => {
        const { made, used, stock } = advisor.trends.of(player, ware);
        return [made, used, stock].flat().some(Boolean) ? [[id, { made, used, stock }]] : [];
      }),
    );
  return {
    advice: seats.flatMap(({ start }, player) =>
      advisor.adviceFor(player).map(({ kind, node, summary, cause }) => ({
        slot: start + 1,
        kind,
        summary,
        cause,
        position: [lattice.x(node), lattice.y(node)] satisfies [number, number],
      })),
    ),
    trends: {
      gameSeconds: advisor.trends.times.map((time) => time / TICKS_PER_SECOND),
      players: seats.map(({ start }, player) => ({ slot: start + 1, wares: waresOf(player) })),
    },
  };
}

export function describeAdvice(advice: AdviceReport['advice']): string[] {
  if (advice.length === 0) return ['The advisor finds nothing amiss.'];
  return advice.map(
    ({ slot, position, summary, cause }) => `Player ${slot} (${position.join(', ')}) ${summary}: ${cause}`,
  );
}
