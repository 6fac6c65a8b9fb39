import { NONE } from '../../engine/map/lattice';
import type { Decision } from '../../engine/script/decisions';

/** A built-in overlay, or the title of a drawing by an AI. */
export type OverlayId = 'worth' | 'searchMap' | 'traffic' | 'signs' | `drawing:${string}`;

/** What the inspector's panels and the view have their eyes on. */
class Lens {
  overlay = $state<OverlayId>();
  /** The id of the ware that is charted and traced. */
  ware = $state<string>();
  trends = $state<'players' | 'wares'>('players');
  /** The decision log's filters. */
  readonly search = $state({ text: '', player: NONE, behaviour: '' });
  /** The one whose sites are marked on the map. */
  decision = $state.raw<Decision>();
  fighter = $state.raw<{ id: number; good: number }>();
  /** The one ware whose route is drawn. */
  followed = $state.raw<{ player: number; tag: number }>();

  toggle(overlay: OverlayId): void {
    this.overlay = this.overlay === overlay ? undefined : overlay;
  }

  /** Asked again, it lets go. */
  follow(player: number, tag: number): void {
    this.followed = this.followed?.tag === tag ? undefined : { player, tag };
  }

  /** The choices of overlay and ware outlast a restart, but not what belonged to the last game. */
  leaveGame(): void {
    this.fighter = this.followed = undefined;
  }
}

export const lens = new Lens();
