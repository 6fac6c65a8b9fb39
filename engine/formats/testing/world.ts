import { loadShippedContent } from '../../host/shipped-mods';
import { InputError } from '../../map/input-error';
import type { MapSource } from '../map-format';
import { writeNativeMap } from '../native/write-native';
import { readMap, type ReadMapResult } from '../read-map';
import type { MapData } from '../../map/map-data';

export const world = await loadShippedContent();

export const utf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const saveAndReopen = (map: MapData): ReadMapResult =>
  readMap('saved.map.json', utf8(writeNativeMap(map, world)), world);

/** The message with which a source is refused, or undefined if it loads. Any other failure is thrown. */
export function refusal(file: string, source: MapSource): string | undefined {
  try {
    readMap(file, source, world);
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** What a node holds, by id. */
export function describeNode(map: MapData, node: number): Record<string, string | number | undefined> {
  return {
    right: world.terrains[map.terrains[node * 2]].id,
    down: world.terrains[map.terrains[node * 2 + 1]].id,
    object: world.objects[map.objects[node]]?.id,
    resource: world.resources[map.resources[node]]?.id,
    amount: map.amounts[node],
  };
}
