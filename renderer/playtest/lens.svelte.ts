import { NONE } from '../../engine/map/lattice';
import type { Decision } from '../../engine/script/decisions';

/** A built-in overlay, or the title of a drawing by an AI. */
export type OverlayId = 'worth' | 'searchMap' | 'traffic' | 'signs' | `drawing:${string}`;

/** What the inspector's panels and the view have their eyes on. It outlasts restarts. */
class Lens {
  overlay = $state<OverlayId>();
  /** The id of the ware that is charted and traced. */
  ware = $state<string>();
  trends = $state<'players' | 'wares'>('players');
  /** The decision log's filters. */
  readonly search = $state({ text: '', player: NONE, behaviour: '' });
  /** The one whose sites are marked on the map. */
  decision = $state.raw<Decision>();
  /** The one ware whose route is drawn. */
  followed = $state.raw<{ player: number; tag: number }>();

  toggle(overlay: OverlayId): void {
    this.overlay = this.overlay === overlay ? undefined : overlay;
  }

  /** Asked again, it lets go. */
  follow(player: number, tag: number): void {
    this.followed = this.followed?.tag === tag ? undefined : { player, tag };
  }
}

export const lens = new Lens();
