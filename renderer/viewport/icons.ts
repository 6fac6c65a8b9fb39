import { strFromU8 } from 'fflate';
import type { Content } from '../../engine/mod/content';
import { hasTimeLeft } from '../ui/time-left.svelte';
import type { ModelMesh } from './models/build-model';
import { drawModel } from './models/draw-model';
import { type DrawnSection, libraryOf } from './models/library';

const ICON_SIZE = 64;
const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';

const icons = new WeakMap<ModelMesh | Uint8Array, string>();

/** An entry's own icon, or else a picture of its model, as a URL for an `img`. */
export function iconOf(content: Content, section: DrawnSection, id: string): string {
  const index = content[section].findIndex((entry) => entry.id === id);
  const entry = content[section][index];
  if ('icon' in entry && entry.icon !== undefined) return pictureUrl(content.assets[entry.icon]);
  return meshIcon(libraryOf(content).of(section, index));
}

export function modelIcon(content: Content, id: string): string | undefined {
  const mesh = libraryOf(content).get(id);
  return mesh && meshIcon(mesh);
}

/** A browser tells other pictures by their bytes, and only a drawing by its type. */
export function pictureUrl(bytes: Uint8Array, path = ''): string {
  const type = /\.svg$/i.test(path) ? 'svg+xml' : 'png';
  const url = icons.get(bytes) ?? `data:image/${type};base64,${btoa(strFromU8(bytes, true))}`;
  icons.set(bytes, url);
  return url;
}

/** A list may ask for dozens at once. */
function meshIcon(mesh: ModelMesh): string {
  if (!icons.has(mesh) && hasTimeLeft()) icons.set(mesh, drawIcon(mesh));
  return icons.get(mesh) ?? BLANK;
}

function drawIcon(mesh: ModelMesh): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: ICON_SIZE, height: ICON_SIZE });
  drawModel(canvas.getContext('2d', { willReadFrequently: true })!, mesh, ICON_SIZE);
  return canvas.toDataURL();
}
