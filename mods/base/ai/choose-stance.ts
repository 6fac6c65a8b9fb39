import { table } from 'waystead';
import { type Behaviour, cells, isBlocked, type Stance, STANCES, type Turn } from './behaviour';
import { MATERIALS, OUTPOSTS } from './roles';

const T = table('ai/choose-stance');

/** Picks the agent's stance from the decision matrix in stance.csv. */
export const chooseStance: Behaviour<{ attackedAt: number | null }> = {
  name: 'ChooseStance',
  wakesOn: ['attacked'],
  start: () => ({ attackedAt: null }),

  run(turn, { indicators, memory }) {
    const { game, notices } = turn;
    if (notices.some(({ kind }) => kind === 'attacked')) memory.attackedAt = game.time;
    const states = statesOf(
      turn,
      memory.attackedAt !== null && game.time - memory.attackedAt < T.ALARM_SECONDS,
    );
    const { action, odds } = game.decide('ai/stance', states);
    const stray = Object.keys(odds).find((column) => !STANCES.includes(column as Stance));
    if (stray) throw new Error(`ai/stance.csv: the column "${stray}" is not one of ${STANCES.join(', ')}`);
    indicators.stance = turn.stance = (action ?? 'expand') as Stance;
    turn.explain(() => ({
      summary: `takes the stance "${turn.stance}" by the rows ${states.join(', ')}`,
      options: Object.entries(odds).map(([label, score]) => ({ label, score })),
      cells: cells('ai/stance', ...states),
    }));
    return T.SLEEP_SECONDS;
  },
};

function statesOf(turn: Turn, isAttacked: boolean): string[] {
  const { survey, selves } = turn;
  const war = selves.WageWar?.indicators;
  const applies: Record<string, boolean> = {
    ALWAYS: true,
    FREE_LAND: OUTPOSTS.some(({ id }) => !isBlocked(turn, id)),
    MATERIALS_SHORT: MATERIALS.some(({ ware }) => (survey.owed[ware] ?? 0) > 0),
    ENEMY_NEAR: war?.hasFront === true,
    STRONGER: war?.isStronger === true,
    SOLDIERS_TO_SPARE: survey.soldiers - survey.outposts >= T.SPARE_SOLDIERS && war?.hasFront === true,
    ATTACKED: isAttacked,
  };
  return Object.keys(applies).filter((state) => applies[state]);
}
