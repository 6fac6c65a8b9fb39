import { type BuildingInfo, type Node, table } from 'waystead';
import { type Behaviour, cells, isBlocked, type Request } from './behaviour';
import { entries, TYPES } from './roles';

const T = table('ai/prepare-defense');
const PIECES = TYPES.filter(({ size, buildable }) => size === 'wall' && buildable);
const WALL = PIECES.find(({ gate, shoots }) => !gate && !shoots);
const PIECE_FOR: Record<string, BuildingInfo | undefined> = {
  W: WALL,
  T: PIECES.find(({ shoots }) => shoots) ?? WALL,
};

/** One gap as a gate, then towers with walls between: `_TWWWTWWW` for 2 and 3. */
export function wallPattern(towersBetweenGates: number, wallsBetweenTowers: number): string {
  return `_${`T${'W'.repeat(wallsBetweenTowers)}`.repeat(towersBetweenGates)}`;
}

/** Rings the headquarters with walls and towers, once it can spare the materials and the people. */
export const prepareDefense: Behaviour<{ next: number; home: Node | null }> = {
  name: 'PrepareDefense',
  start: () => ({ next: 0, home: null }),

  run(turn, { indicators, memory }) {
    const { game, survey, home } = turn;
    if (!WALL) return Infinity;
    memory.home = home;
    const materials = Math.min(...entries(WALL.cost).map(([ware]) => survey.stock[ware] ?? 0));
    const isReady =
      materials > T.MIN_RESOURCE_TO_BUILD_DEFENSES && survey.people > T.MIN_POPULATION_TO_BUILD_DEFENSES;
    if (!isReady || indicators.neededBuildings?.length) return T.SLEEP_SECONDS;

    const pattern = wallPattern(T.NUM_TOWERS_BETWEEN_GATES, T.NUM_WALLS_BETWEEN_TOWERS);
    const row = turn.stance === 'defend' ? 'PRIORITY_IF_DEFENDING' : 'PRIORITY';
    const priority = T[row];
    const stretch = game.ring(home, T.RADIUS).slice(memory.next, memory.next + T.PIECES_AT_ONCE);
    if (stretch.length === 0) return Infinity;
    indicators.neededBuildings = stretch.flatMap(({ node, rotation }, index): Request[] => {
      const piece = PIECE_FOR[pattern[(memory.next + index) % pattern.length]];
      return piece && !isBlocked(turn, piece.id)
        ? [
            {
              building: piece.id,
              position: node,
              rotation,
              priority,
              aim: 'the defence ring',
              cell: `ai/prepare-defense.${row}`,
            },
          ]
        : [];
    });
    memory.next += stretch.length;
    turn.explain(() => ({
      summary: `walls in its headquarters, in the pattern ${pattern}`,
      node: stretch[0].node,
      cells: cells(
        'ai/prepare-defense',
        'MIN_RESOURCE_TO_BUILD_DEFENSES',
        'MIN_POPULATION_TO_BUILD_DEFENSES',
        'RADIUS',
      ),
    }));
    return T.SLEEP_SECONDS;
  },

  draw({ home }) {
    if (home === null) return null;
    const pattern = wallPattern(T.NUM_TOWERS_BETWEEN_GATES, T.NUM_WALLS_BETWEEN_TOWERS);
    const labels = [...pattern].map((sign) => PIECE_FOR[sign]?.name ?? 'Gap');
    return { title: 'Defence ring', rings: [{ centre: home, radius: T.RADIUS, labels }] };
  },
};
