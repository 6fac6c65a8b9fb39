import type { Site } from '../../../engine/lab/inspect/sites';
import { Space } from '../../../engine/map/build-space';
import type { Glyph, OverlayCell, Viewport } from '../../viewport/viewport-types';

const GLYPHS: Partial<Record<Space, Glyph>> = {
  [Space.flag]: 'flag',
  [Space.small]: 'small',
  [Space.medium]: 'medium',
  [Space.large]: 'large',
  [Space.mine]: 'mine',
};

/** Shows where things fit, and tells the view only of the nodes that changed. */
export class SiteOverlay {
  #sites = new Map<number, Site>();

  constructor(private readonly viewport: Viewport) {
    viewport.setOverlay((node) => cellOf(this.#sites.get(node)));
  }

  show(sites: Site[]): void {
    const [old, next] = [this.#sites, new Map(sites.map((site) => [site.node, site]))];
    const changed = [...old.keys(), ...next.keys()].filter((node) => {
      const [before, after] = [old.get(node), next.get(node)];
      return before?.space !== after?.space || before?.amount !== after?.amount;
    });
    this.#sites = next;
    if (changed.length > 0) this.viewport.overlayChanged(changed);
  }
}

function cellOf(site: Site | undefined): OverlayCell | undefined {
  if (!site) return undefined;
  return site.amount > 0 ? { glyph: 'resource', amount: site.amount } : { glyph: GLYPHS[site.space] };
}
