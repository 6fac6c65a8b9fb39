import type { Clip } from '../../engine/map/edit/clip';
import { UPRIGHT } from '../../engine/map/plane';
import type { Clipboard } from './tools/tool';

class MapClipboard implements Clipboard {
  clip = $state.raw<Clip>();
  pose = $state.raw(UPRIGHT);
}

/** Outlasts the open map, so that a piece can go from one map to another. */
export const clipboard = new MapClipboard();
