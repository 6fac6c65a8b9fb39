import type { Site } from '../../../engine/lab/inspect/sites';
import { Space } from '../../../engine/map/build-space';
import type { Glyph } from '../../viewport/viewport-types';
import type { Cells } from '../overlays/cell-overlay';

const GLYPHS: Partial<Record<Space, Glyph>> = {
  [Space.flag]: 'flag',
  [Space.small]: 'small',
  [Space.medium]: 'medium',
  [Space.large]: 'large',
  [Space.mine]: 'mine',
};

/** Shows where things fit. */
export const siteCells = (sites: Site[]): Cells =>
  new Map(
    sites.map(({ node, amount, space }) => [
      node,
      amount > 0 ? { glyph: 'resource', amount } : { glyph: GLYPHS[space] },
    ]),
  );
