import type { Component } from 'svelte';
import { InputError } from '../../../engine/map/input-error';
import { PICTURE_ENDINGS } from '../../../engine/mod/art/asset-kinds';
import { type JsonPath, objectOf, valueAt } from '../../../engine/mod/json-file';
import { belongingsOf } from '../../../engine/mod/refactor/references';
import type { Shape } from '../../../engine/mod/schema/shape';
import { mod } from '../../mod/open-mod.svelte';
import { chooseFile } from '../../ui/choose-files';
import { contentOptions } from '../../ui/forms/content-options';
import type { FormSupport, Option, ValueProps } from '../../ui/forms/form';
import { pictureUrl } from '../../viewport/icons';
import { addItem, freePath, idsIn } from '../actions';
import { editor } from '../editor.svelte';
import { isPart, PARTS } from '../parts';
import { listOf } from '../rewrite';
import PlaceValue from './PlaceValue.svelte';
import PlayerValue from './PlayerValue.svelte';
import Sentence from './Sentence.svelte';
import SentenceList from './SentenceList.svelte';
import { TOPICS } from './wording';

const MAX_PICTURE_MEGABYTES = 8;

const endingOf = (name: string): string | undefined =>
  PICTURE_ENDINGS.find((one) => name.toLowerCase().endsWith(one));
const plain = (ids: string[]): Option[] => [...new Set(ids)].map((id) => ({ id, name: id }));

const EDITORS: FormSupport['editors'] = {
  when: Sentence as Component<ValueProps>,
  player: PlayerValue as Component<ValueProps>,
  ...Object.fromEntries(['at', 'in', 'target', 'path[]'].map((name) => [name, PlaceValue])),
  ...Object.fromEntries(Object.keys(TOPICS).map((name) => [name, SentenceList])),
  ...Object.fromEntries(Object.keys(TOPICS).map((name) => [`${name}[]`, Sentence])),
};

async function importPicture(): Promise<string | undefined> {
  const file = await chooseFile(PICTURE_ENDINGS);
  if (!file) return undefined;
  const ending = endingOf(file.name);
  if (!ending) throw new InputError(file.name, `must end in ${PICTURE_ENDINGS.join(' or ')}`);
  if (file.size > MAX_PICTURE_MEGABYTES * 2 ** 20)
    throw new InputError(file.name, `is larger than ${MAX_PICTURE_MEGABYTES} MB`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  await Object.assign(new Image(), { src: pictureUrl(bytes, file.name) })
    .decode()
    .catch(() => {
      throw new InputError(file.name, 'is no picture that can be shown');
    });
  const path = freePath(`assets/${mod.id}/`, file.name.slice(0, -ending.length), ending);
  await mod.writeBytes(path, bytes);
  return path;
}

const belongings = new WeakMap<object, Map<string, Set<string>>>();

/** The ids of the buildings, wares and workers of the player whom a path is about. */
function ownedAt(path: JsonPath): Set<string> {
  const holders = path.map((_, length) => objectOf(valueAt(editor.fields, path.slice(0, length))));
  const number =
    path[0] === 'players'
      ? Number(path[1]) + 1
      : Number(holders.findLast(({ player }) => player)?.player ?? 1);
  const tribe = String(listOf(editor.fields.players).at(number - 1)?.tribe);
  const known = belongings.get(editor.data) ?? new Map<string, Set<string>>();
  const ids =
    known.get(tribe) ??
    new Set(belongingsOf(editor.data, tribe, ['wares', 'workers', 'buildings']).map(({ id }) => id));
  belongings.set(editor.data, known.set(tribe, ids));
  return ids;
}

function optionsAt({ refers, local }: Shape, path: JsonPath): Option[] | undefined {
  const { draft } = mod;
  if (refers === 'images') {
    const pictures = Object.keys(draft.assets).filter(endingOf);
    return pictures.map((id) => ({
      id,
      name: id.slice(id.lastIndexOf('/') + 1),
      icon: () => pictureUrl(draft.assets[id], id),
    }));
  }
  if (refers === 'scenarios')
    return editor.data.keys(refers).map((key) => ({ id: key.id, name: editor.nameOf(key) }));
  if (refers === 'buildings' || refers === 'goods' || refers === 'workers') {
    const owned = ownedAt(path);
    return contentOptions(draft, refers).toSorted(
      (a, b) => Number(owned.has(b.id)) - Number(owned.has(a.id)),
    );
  }
  if (refers) return contentOptions(draft, refers);
  if (isPart(local)) {
    // A script's triggers and sequences are not known here, so their names are typed.
    if (editor.fields.script && (local === 'triggers' || local === 'sequences')) return undefined;
    return idsIn(local).map((id) => {
      const caption = local === 'triggers' ? id : valueAt(editor.fields, [local, id, PARTS[local].caption]);
      return { id, name: typeof caption === 'string' && caption !== '' ? caption : id };
    });
  }
  if (path[0] === 'carries' && !editor.fields.script) return plain(idsIn('variables'));
  // A mod that has not loaded yet has no list of maps.
  if (path[0] === 'map' && editor.maps.length > 0) return plain(editor.maps.map((map) => map.path));
  if (path[0] === 'script')
    return plain(mod.files.flatMap(({ path: file }) => (/^(?!ai\/).*(?<!\.d)\.ts$/.test(file) ? file : [])));
  return undefined;
}

/** For a form of what stands at `base` in the shown scenario or campaign. */
export const supportAt = (base: JsonPath): FormSupport => ({
  editors: EDITORS,
  options: (shape, path) => optionsAt(shape, [...base, ...path]),
  creator({ refers, local }) {
    if (mod.readOnly) return undefined;
    if (refers === 'images') return { label: 'Import a picture…', create: importPicture };
    return isPart(local) ? { label: `New ${PARTS[local].noun}…`, create: () => addItem(local) } : undefined;
  },
});
