import { loadShippedContent } from '../../host/shipped-mods';
import { type Generated, generateMap } from '../generator/generate';
import { type MapPlan, usualPlan } from '../generator/plan';

export const content = await loadShippedContent();

export const indexOf = (section: 'terrains' | 'objects' | 'resources', id: string): number =>
  content[section].findIndex((entry) => entry.id === id);

export const generated = (changes: Partial<MapPlan> = {}): Generated =>
  generateMap(
    { ...usualPlan(content, changes.landform), width: 72, height: 72, players: 2, ...changes },
    content,
  );
