import { NONE } from '../map/lattice';
import type { Game } from './game';
import { buildingAt } from './land/structures';
import type { Happening, ScenarioState } from './scenario-state';
import type { NoticeKind } from './state';

/** In one second. Triggers that send each other signals cannot pile up more. */
const MAX_UNHEARD = 500;

const HUT_FINDS: NoticeKind[] = ['foundWares', 'foundSoldier', 'foundMap', 'foundOutpost', 'ambushed'];

export function happen(
  { happenings }: ScenarioState,
  happening: Pick<Happening, 'type'> & Partial<Happening>,
): void {
  if (happenings.length < MAX_UNHEARD)
    happenings.push({ player: NONE, node: NONE, subject: '', ...happening });
}

/** Of a building that goes, it must be told while that still stands. */
export function tellScenario(game: Game, player: number, kind: NoticeKind, node: number): void {
  const { scenario, players } = game.state;
  if (!scenario || scenario.outcome) return;
  // Everybody hears of a defeat.
  if (kind === 'defeated' && players[player].start !== node) return;
  const type = buildingAt(game, node)?.type;
  const subject = type === undefined ? '' : game.rules.buildings[type].entry.id;
  happen(scenario, { type: HUT_FINDS.includes(kind) ? 'hutVisited' : kind, player, node, subject });
}
