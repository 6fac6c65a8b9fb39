import type { JsonObject, JsonPath } from '../../engine/mod/json-file';
import { dependOn, editEntry, inTurn } from '../../engine/mod/refactor/edit-entry';
import { type EntryKey, type FileEdits, ModData } from '../../engine/mod/refactor/mod-data';
import type { Scenario } from '../../engine/mod/scenario/find';
import type { Level } from '../../engine/mod/schema/game-options';
import { scenarioSchema } from '../../engine/mod/schema/scenario';
import { mod } from '../mod/open-mod.svelte';
import { History } from '../tribes/history.svelte';
import { inWords } from '../ui/forms/form';
import type { Tab } from './parts';
import { changed, listOf } from './rewrite';

/** What the workspace shows, which an undo comes back to. */
interface View {
  key?: EntryKey | 'translations';
  tab: Tab;
  /** The chosen one of the tab's things, such as `['triggers', 'gift']`. */
  item?: JsonPath;
}

/** What the Scenarios workspace shows, and the one way in which it edits. */
class ScenarioEditor {
  view = $state.raw<View>({ tab: 'Overview' });
  dialog = $state<'new' | 'steps'>();
  /** Of playtests, and of what the map shows. */
  difficulty = $state<Level>('normal');
  maps = $state.raw<{ path: string; modId: string }[]>([]);
  readonly history = new History<View>();
  readonly data = $derived(new ModData(mod.files));

  /** The scenario or campaign that is shown: at first, the open mod's own. */
  readonly key = $derived.by(() => {
    const { key } = this.view;
    if (key === 'translations') return undefined;
    return key && this.data.has(key)
      ? key
      : this.data.keys('scenarios').find((one) => this.data.defines(one));
  });

  /** As they are written. */
  readonly fields = $derived(this.key ? this.data.fields(this.key) : {});
  readonly isScenario = $derived(this.key?.section === 'scenarios');
  readonly playerNames = $derived(
    listOf(this.fields.players).map(({ name }, index) =>
      typeof name === 'string' ? name : `Player ${index + 1}`,
    ),
  );

  /** With its defaults. Undefined while its form is faulty. */
  checked(fields = this.fields): Scenario | undefined {
    const { data } = scenarioSchema.safeParse(fields);
    return data && this.key && { ...data, id: this.key.id, place: { file: this.key.id, line: 1 } };
  }

  nameOf(key: EntryKey): string {
    const { name } = this.data.fields(key);
    return typeof name === 'string' && name !== '' ? name : key.id;
  }

  show(change: Partial<View>): void {
    this.view = { ...this.view, item: undefined, ...change };
  }

  apply(label: string, edits: FileEdits, field?: string): void {
    this.history.apply(label, edits, { ...this.view, key: this.key ?? this.view.key }, field);
  }

  /** Gives the shown entry these fields. `files` change in the same step. */
  write(label: string, fields: JsonObject, files: FileEdits = {}, field?: string): void {
    const { key } = this;
    if (!key) return;
    const edits = inTurn(this.data, [
      (data) => editEntry(data, key, fields),
      (data) => this.dependenciesOf(data, fields),
    ]);
    this.apply(label, { ...edits, ...files }, field);
  }

  set(path: JsonPath, value: unknown, label: string): void {
    this.write(label, changed(this.fields, [{ path, value }]));
  }

  /** For a form of what stands at `base`. Typing in one field is one step. */
  takeForm(base: JsonPath, value: JsonObject, path: JsonPath): void {
    const isTyping = document.activeElement?.matches('input:not([type=checkbox], [role=combobox]), textarea');
    this.write(
      `change of ${inWords(String(path[0])).toLowerCase()}`,
      changed(this.fields, [{ path: base, value }]),
      {},
      isTyping ? [this.key?.id, ...base, ...path].join('/') : undefined,
    );
  }

  /** A game loads only its scenario's mod and that mod's dependencies. */
  dependenciesOf(data: ModData, { players, missions, map }: JsonObject): FileEdits {
    const named = [
      ...listOf(players).flatMap(({ tribe, ai }) => [['tribes', tribe] as const, ['ais', ai] as const]),
      ...listOf(missions).map(({ scenario }) => ['scenarios', scenario] as const),
    ];
    const owners = named.map(([section, id]) => data.layers({ section, id: String(id) }).at(0)?.file.modId);
    const mapOwner = this.maps.find(({ path }) => path === map)?.modId;
    return dependOn(
      data,
      [...owners, mapOwner].filter((id) => id !== undefined),
    );
  }

  step(way: 'undo' | 'redo'): void {
    this.view = this.history.move(way)?.view ?? this.view;
  }
}

export const editor = new ScenarioEditor();
