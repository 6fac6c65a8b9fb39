import type { Content } from '../../engine/mod/content';
import type { ModelMesh } from './models/build-model';
import { drawModel } from './models/draw-model';
import { type DrawnSection, libraryOf } from './models/library';

const ICON_SIZE = 64;

const icons = new WeakMap<ModelMesh, string>();

/** A picture of an entry's model, as a data URL for an `img`. */
export function iconOf(content: Content, section: DrawnSection, id: string): string {
  const index = content[section].findIndex((entry) => entry.id === id);
  const mesh = libraryOf(content).of(section, index);
  const icon = icons.get(mesh) ?? drawIcon(mesh);
  icons.set(mesh, icon);
  return icon;
}

function drawIcon(mesh: ModelMesh): string {
  const canvas = Object.assign(document.createElement('canvas'), { width: ICON_SIZE, height: ICON_SIZE });
  drawModel(canvas.getContext('2d', { willReadFrequently: true })!, mesh, ICON_SIZE);
  return canvas.toDataURL();
}
