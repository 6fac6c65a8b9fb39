import { Due, schedule } from './events';
import type { Game } from './game';
import { tellScenario } from './happenings';
import type { AgentState, Notice, NoticeKind } from './state';
import { seconds } from './time';

const WAKE_DELAY = seconds(1);
const MAX_UNREAD = 64;

export function notify(
  game: Game,
  player: number,
  kind: NoticeKind,
  node: number,
  gift?: Notice['gift'],
): void {
  const notice: Notice = gift ? { kind, node, gift } : { kind, node };
  game.hooks.onNotice?.(player, notice);
  if (kind !== 'destroyed' && kind !== 'lost') tellScenario(game, player, kind, node);
  const { agent } = game.state.players[player];
  if (!agent?.wakesOn.includes(kind)) return;
  if (agent.notices.length < MAX_UNREAD) agent.notices.push(notice);
  if (agent.wakesAt > game.state.time + WAKE_DELAY) sleepAgent(game, player, agent, WAKE_DELAY);
}

export function sleepAgent(game: Game, player: number, agent: AgentState, ticks: number): void {
  agent.wakesAt = game.state.time + ticks;
  agent.ticket = schedule(game, ticks, Due.agent, player);
}
