import type { EditedFile, MapWork, ModWork } from '../../engine/host/recovery/api';
import { barePalette } from '../../engine/map/edit/carry-over';
import type { MapEditor } from '../../engine/map/edit/map-editor';
import { PatchTaker } from '../../engine/map/edit/map-patch';
import { type Splice, spliceBetween } from '../../engine/mod/splice';
import type { WorkSource } from './journal';

type MapFacts = Omit<MapWork, 'kind' | 'map' | 'palette'>;

/** After a change of more nodes than this, the whole map is quicker to hand over than a patch. */
const MOST_PATCHED = 50_000;

/** Serves one editor, as that serves one shape and one palette. `stop` ends its listening. */
export function mapSource(
  editor: MapEditor,
  facts: () => MapFacts,
  onChange: () => void,
): WorkSource & { stop: () => void } {
  const taker = new PatchTaker(editor);
  let written = '';
  return {
    stop: editor.onChange((change) => {
      if (change.nodes.length > MOST_PATCHED) written = '';
      else taker.note(change);
      onChange();
    }),
    get dirty() {
      return editor.openStep !== undefined || !editor.history.isSaved;
    },
    whole() {
      taker.take();
      written = keyOf(facts());
      return { kind: 'map', ...facts(), palette: barePalette(editor.palette), map: editor.map };
    },
    change() {
      if (written !== keyOf(facts())) return 'whole';
      const patch = taker.take();
      return patch && { patch };
    },
  };
}

// A new title is a patch like any other.
const keyOf = ({ mod, file, version }: MapFacts): string => JSON.stringify([mod, file, version]);

/** `read` gives the files that have unsaved edits. */
export function modSource(read: () => Omit<ModWork, 'kind'>): WorkSource {
  let written: EditedFile[] = [];
  let root = '';
  return {
    get dirty() {
      return read().files.length > 0;
    },
    whole() {
      const work = read();
      [root, written] = [work.mod, work.files];
      return { kind: 'mod', ...work };
    },
    change() {
      const { mod, files } = read();
      const isSameFile = ({ path, version }: EditedFile, at: number): boolean =>
        path === written[at].path && version === written[at].version;
      if (mod !== root || files.length !== written.length || !files.every(isSameFile)) return 'whole';
      const splices = files.flatMap(({ bytes }, at): [number, Splice][] =>
        bytes === written[at].bytes ? [] : [[at, spliceBetween(written[at].bytes, bytes)]],
      );
      written = files;
      return splices.length > 0 ? { splices } : undefined;
    },
  };
}
