import { Box3 } from 'three';
import { InputError } from '../../engine/map/input-error';
import { ASSET_ENDINGS, type AssetKind } from '../../engine/mod/art/asset-kinds';
import { checkIcon } from '../../engine/mod/art/check-art';
import { readGltf } from '../../engine/mod/gltf/read-gltf';
import type { JsonObject } from '../../engine/mod/json-file';
import { addEntry, editEntry, inTurn } from '../../engine/mod/refactor/edit-entry';
import type { EntryKey } from '../../engine/mod/refactor/mod-data';
import { freeId, idFrom } from '../../engine/mod/refactor/new-id';
import { mod } from '../mod/open-mod.svelte';
import { confirm } from '../ui/ask.svelte';
import { chooseFile } from '../ui/choose-files';
import { gltfFacets } from '../viewport/models/gltf-facets';
import { editor } from './editor.svelte';

const MAX_MEGABYTES = 16;

/** Each throws for a file that the game could not use. */
const CHECKS: Record<AssetKind, (name: string, bytes: Uint8Array<ArrayBuffer>) => unknown> = {
  images: checkIcon,
  gltf: readGltf,
  audio: (name, bytes) =>
    new OfflineAudioContext(1, 1, 44_100).decodeAudioData(bytes.slice().buffer).catch(() => {
      throw new InputError(name, 'is no sound that can be played');
    }),
};

/** Asks for a file, checks it, and copies it into the mod. Gives its path there. */
export async function importAsset(kind: AssetKind): Promise<string | undefined> {
  const file = await chooseFile(ASSET_ENDINGS[kind]);
  if (!file) return undefined;
  const ending = ASSET_ENDINGS[kind].find((one) => file.name.toLowerCase().endsWith(one));
  if (!ending) throw new InputError(file.name, `must end in ${ASSET_ENDINGS[kind].join(' or ')}`);
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new InputError(file.name, `is larger than ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  await CHECKS[kind](file.name, bytes);

  // All mods share the paths under assets/, so each keeps to a folder of its own.
  const path = `assets/${mod.id}/${idFrom(file.name.slice(0, -ending.length)) || kind}${ending}`;
  if (
    mod.own(path) &&
    !(await confirm(
      'Replace the file?',
      `The mod has ${path} already. All that use it will get the new one.`,
      'Replace',
    ))
  )
    return undefined;
  await mod.writeBytes(path, bytes);
  return path;
}

/** Imports an audio file as a new sound, and gives its id. */
export async function importSound(): Promise<string | undefined> {
  const file = await importAsset('audio');
  if (!file) return undefined;
  const id = freeId(editor.data, {
    section: 'sounds',
    id: idFrom(file.slice(file.lastIndexOf('/'), file.lastIndexOf('.'))),
  });
  editor.apply(`import of ${id}`, addEntry(editor.data, { section: 'sounds', id }, { file }));
  return id;
}

/** Gives an entry a model of its own id with these fields, or a model itself those fields. */
export function giveModel(key: EntryKey, fields: JsonObject): EntryKey {
  const { data } = editor;
  const isTaken =
    key.section !== 'models' &&
    data.has({ section: 'models', id: key.id }) &&
    !data.defines({ section: 'models', id: key.id });
  const model: EntryKey = {
    section: 'models',
    id: isTaken ? freeId(data, { section: 'models', id: key.id }) : key.id,
  };
  const edits = inTurn(data, [
    (now) =>
      now.has(model)
        ? editEntry(now, model, { ...now.fields(model), ...fields })
        : addEntry(now, model, fields),
    (now) =>
      key.section === 'models'
        ? {}
        : editEntry(now, key, { ...now.fields(key), model: isTaken ? model.id : undefined }),
  ]);
  editor.apply(`model of ${editor.nameOf(key)}`, edits);
  return model;
}

/** Imports a glTF file as an entry's model, scaled and moved to stand in the room that `room` takes. */
export async function importModel(key: EntryKey, room: Box3): Promise<void> {
  const file = await importAsset('gltf');
  const bytes = file && mod.own(file)?.bytes;
  if (!file || !bytes) return;
  const box = new Box3().setFromPoints(
    gltfFacets(file, bytes).flatMap(({ triangle: { a, b, c } }) => [a, b, c]),
  );
  const span = ({ min, max }: Box3, axis: 'x' | 'y' | 'z'): number => max[axis] - min[axis];
  const ratio = (axis: 'x' | 'y' | 'z'): number => span(room, axis) / span(box, axis);
  const longest = (of: Box3): number => Math.max(span(of, 'x'), span(of, 'y'), span(of, 'z'));
  // A building must keep to its plot, but may be taller.
  const fit =
    key.section === 'buildings'
      ? Math.min(ratio('x'), ratio('z'), 2 * ratio('y'))
      : longest(room) / longest(box);
  const scale = Math.min(16, Number(fit.toPrecision(3)) || 1);
  const shift = (axis: 'x' | 'z'): number =>
    (room.min[axis] + room.max[axis] - (box.min[axis] + box.max[axis]) * scale) / 2;
  const at = [shift('x'), -box.min.y * scale, shift('z')].map(
    (length) => Math.round(length * 1000) / 1000 || 0,
  );
  giveModel(key, { parts: [{ file, scale, at }] });
}
