import type { EntryKey } from '../../engine/mod/refactor/mod-data';
import { sectionsOf } from '../../engine/mod/refactor/references';
import type { Referent } from '../../engine/mod/schema/fields';
import { mod } from '../mod/open-mod.svelte';
import { contentOptions } from '../ui/forms/content-options';
import type { Option } from '../ui/forms/form';
import { isJsonObject } from '../../engine/mod/json-file';
import { playerColor } from '../viewport/player-colors';
import { editor, keyText } from './editor.svelte';

const PICTURED: Partial<Record<string, Referent>> = {
  wares: 'wares',
  workers: 'workers',
  buildings: 'buildings',
  models: 'models',
};

/** The picture comes from the last content that loaded, which a new entry joins a moment later. */
export function pictureOf({ section, id }: EntryKey): Pick<Option, 'icon'> {
  const refers = PICTURED[section];
  return refers
    ? {
        icon: () =>
          contentOptions(mod.draft, refers)
            .find((option) => option.id === id)
            ?.icon?.(),
      }
    : {};
}

class Options {
  /** Made anew when the members may have changed, and filled as the pickers ask. */
  readonly #lists = $derived((void editor.members, new Map<Referent, Option[]>()));

  /** Entries as they are written now, with those of the tribe first. */
  of(refers: Referent): Option[] {
    const sections = sectionsOf(refers);
    if (!sections.some((section) => ['wares', 'workers', 'buildings', 'sounds', 'models'].includes(section)))
      return contentOptions(mod.draft, refers);
    if (!this.#lists.has(refers)) {
      const members = editor.members.filter(({ section }) => sections.includes(section));
      const listed = new Set(members.map(keyText));
      const others = sections
        .flatMap((section) => editor.later.links.keys(section))
        .filter((key) => !listed.has(keyText(key)));
      this.#lists.set(
        refers,
        [...members, ...others].map((key) => ({
          id: key.id,
          get name() {
            return editor.nameOf(key, editor.later.rows);
          },
          ...pictureOf(key),
        })),
      );
    }
    return this.#lists.get(refers) ?? [];
  }

  /** The named colours that the selected model knows. */
  get paints(): Option[] {
    const colorsOf = (id: string): object => {
      const { colors } = editor.data.fields({ section: 'models', id });
      return isJsonObject(colors) ? colors : {};
    };
    const named = { player: playerColor(0), ...colorsOf('palette'), ...colorsOf(editor.selected.id) };
    return Object.entries(named).map(([id, color]) => ({ id, name: id, color }));
  }
}

export const options = new Options();
