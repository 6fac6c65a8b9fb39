import type { Content } from '../../mod/content';
import { tableValues } from '../../mod/tables/tables';
import type { Game } from '../../sim/game';
import type { Building, Player, Road } from '../../sim/state';
import { waitingFor } from '../../sim/transport/flag-traffic';
import { type Look, middleOf } from './look';

/** `stuck` is any other trouble that will not mend by itself. */
export const ADVICE_KINDS = ['tool', 'shortage', 'deposit', 'stuck', 'jam', 'surplus'] as const;

export interface Advice {
  kind: (typeof ADVICE_KINDS)[number];
  /** Where to act: for a shortage, the building nearest to its root. */
  node: number;
  summary: string;
  /** Stays the same while figures and knock-on effects change. */
  root: string;
  cause: string;
}

const THRESHOLDS = [
  'WINDOW_MINUTES',
  'LASTING_PERCENT',
  'IDLE_PERCENT',
  'JAM_WARES',
  'DEPOSIT_LEFT',
  'SURPLUS_PERCENT',
  'SURPLUS_GROWTH',
] as const;

export type Thresholds = Record<(typeof THRESHOLDS)[number], number>;

export const readThresholds = (content: Content): Thresholds =>
  tableValues(content, 'rules/advisor', THRESHOLDS);

/** All that advice for one player is drawn from. */
export interface Evidence {
  game: Game;
  player: Player;
  buildings: Building[];
  /** By good, in warehouses now. */
  stock: Int32Array;
  /** Oldest first. */
  looks: Look[];
  thresholds: Thresholds;
}

export function isLasting({ looks, thresholds }: Evidence, isSeenIn: (look: Look) => boolean): boolean {
  return looks.filter(isSeenIn).length * 100 >= thresholds.WINDOW_MINUTES * thresholds.LASTING_PERCENT;
}

export const isJammed = (evidence: Evidence, road: Road): boolean =>
  waitingFor(evidence.game, road) > 0 && isLasting(evidence, ({ jams }) => jams.has(middleOf(road)));
