import { loadShippedContent } from '../../../../engine/host/shipped-mods';
import type { MapShape } from '../../../../engine/map/lattice';
import { createMap } from '../../../../engine/map/map-data';
import type { ToolOptions } from '../tool-options';
import { type ToolBench, toolsOn } from './tools-on';

export const content = await loadShippedContent();

export const indexOf = (section: 'terrains' | 'objects' | 'resources', id: string): number =>
  content[section].findIndex((entry) => entry.id === id);

/** The tools on a meadow of 32×32. */
export function toolBench(changes: Partial<ToolOptions> = {}, shape: Partial<MapShape> = {}): ToolBench {
  const map = createMap(
    { width: 32, height: 32, wrapX: false, wrapY: false, ...shape },
    indexOf('terrains', 'meadow'),
  );
  return toolsOn(map, content, changes);
}
