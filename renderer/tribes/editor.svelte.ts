import type { JsonObject, JsonPath } from '../../engine/mod/json-file';
import { editEntry } from '../../engine/mod/refactor/edit-entry';
import { type EntryKey, type FileEdits, ModData } from '../../engine/mod/refactor/mod-data';
import { ADDABLE, type Addable } from '../../engine/mod/refactor/new-entry';
import { belongingTo } from '../../engine/mod/refactor/references';
import { mod } from '../mod/open-mod.svelte';
import { inWords } from '../ui/forms/form';
import { History } from './history.svelte';
import { LaterData } from './later-data.svelte';

export const keyText = ({ section, id }: EntryKey): string => `${section}/${id}`;

export type Request =
  | { dialog: 'new'; section: Addable; then?: (id: string | undefined) => void }
  | { dialog: 'duplicate' | 'rename'; key: EntryKey }
  | { dialog: 'clone' };

/** What the Tribes workspace shows, and the one way in which it edits. */
class TribeEditor {
  view = $state<'form' | 'graph'>('form');
  request = $state.raw<Request>();
  readonly history = new History<EntryKey | undefined>();
  readonly data = $derived(new ModData(mod.files));
  readonly later = new LaterData(() => this.data);

  #tribe = $state<string>();
  #selected = $state.raw<EntryKey>();
  #earlier = $state.raw<EntryKey[]>([]);

  /** The open mod's own come first. */
  readonly tribes = $derived.by(() => {
    const rank = (key: EntryKey): number =>
      this.data.defines(key) ? -Infinity : Number(this.data.fields(key).order ?? 100);
    return this.data.keys('tribes').sort((a, b) => rank(a) - rank(b) || 0);
  });

  readonly tribe = $derived(
    (this.tribes.find(({ id }) => id === this.#tribe) ?? this.tribes.at(0))?.id ?? '',
  );

  /** The tribe's wares, workers and buildings, and those of the open mod that no tribe has yet. */
  readonly members = $derived.by(() => {
    const [data, { tribe }] = [this.later.links, this];
    const isOwn = belongingTo(data, [tribe], [...ADDABLE]);
    const others = data.keys('tribes').flatMap(({ id }) => (id === tribe ? [] : id));
    const isElsewhere = belongingTo(data, others, [...ADDABLE]);
    return ADDABLE.flatMap((section) => data.keys(section)).filter(
      (key) => isOwn(key) || (data.defines(key) && !isElsewhere(key)),
    );
  });

  get selected(): EntryKey {
    return this.#selected && this.data.has(this.#selected)
      ? this.#selected
      : { section: 'tribes', id: this.tribe };
  }

  get canGoBack(): boolean {
    return this.#earlier.length > 0;
  }

  nameOf(key: EntryKey, data = this.data): string {
    const { name } = data.fields(key);
    return typeof name === 'string' && name !== '' ? name : key.id;
  }

  select(key: EntryKey): void {
    if (keyText(key) !== keyText(this.selected)) this.#earlier = [...this.#earlier.slice(-50), this.selected];
    this.#show(key);
  }

  /** Selects an entry, and shows its form. */
  open(key: EntryKey): void {
    this.select(key);
    this.view = 'form';
  }

  goBack(): void {
    this.#show(this.#earlier.at(-1));
    this.#earlier = this.#earlier.slice(0, -1);
  }

  apply(label: string, edits: FileEdits, field?: string): void {
    this.history.apply(label, edits, this.selected, field);
  }

  edit(key: EntryKey, fields: JsonObject, path: JsonPath): void {
    const isTyping = document.activeElement?.matches('input:not([type=checkbox], [role=combobox]), textarea');
    const label = `${inWords(String(path[0])).toLowerCase()} of ${this.nameOf(key)}`;
    this.apply(
      label,
      editEntry(this.data, key, fields),
      isTyping ? [keyText(key), ...path].join('/') : undefined,
    );
  }

  step(way: 'undo' | 'redo'): void {
    this.#show(this.history.move(way)?.view);
  }

  #show(key: EntryKey | undefined): void {
    this.#selected = key && { section: key.section, id: key.id };
    if (key?.section === 'tribes') this.#tribe = key.id;
  }
}

export const editor = new TribeEditor();
