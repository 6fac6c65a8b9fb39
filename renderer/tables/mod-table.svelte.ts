import { InputError } from '../../engine/map/input-error';
import { mod, type ModFile } from '../mod/open-mod.svelte';
import { dependOn } from '../scripts/files/file-actions';
import { modelOf } from '../scripts/monaco/models.svelte';
import { showError } from '../ui/toasts.svelte';
import type { GridSource } from './grid.svelte';
import { type Layer, type Sheet, sheetOf } from './sheet';
import { layersOf } from './table-layers';

const layerOf = ({ file, text }: ModFile): Layer => ({ file: mod.label(file), text });

/** A table of the loaded mods. Its history is that of the text editor's model of the open mod's file. */
export class ModTable implements GridSource {
  readonly #layers = $derived.by(() => layersOf(this.path()));
  readonly #read = $derived.by((): { sheet: Sheet; fault?: string } => {
    const { bases, own } = this.#layers;
    try {
      return { sheet: sheetOf(bases.map(layerOf), own && layerOf(own)) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { sheet: sheetOf([], undefined), fault: error.message };
    }
  });

  constructor(
    private readonly path: () => string,
    private readonly onedit: (file: ModFile) => void,
  ) {}

  get sheet(): Sheet {
    return this.#read.sheet;
  }

  /** Why one of the files is no table. */
  get fault(): string | undefined {
    return this.#read.fault;
  }

  get ownText(): string {
    return this.#layers.own?.text ?? '';
  }

  get readOnly(): boolean {
    return mod.readOnly;
  }

  write(text: string, blank: string): void {
    const { bases, own } = this.#layers;
    const file = own ?? mod.edit(this.path(), blank);
    // The model has to be there before the edit, to be able to undo it.
    modelOf(file);
    mod.edit(file.path, text);
    const overridden = bases.findLast(({ root }) => root !== mod.root);
    if (overridden && !own) dependOn(overridden).catch(showError);
    this.onedit(file);
  }

  undo(): void {
    this.#travel('undo');
  }

  redo(): void {
    this.#travel('redo');
  }

  #travel(way: 'undo' | 'redo'): void {
    const { own } = this.#layers;
    if (own && !own.readOnly) void modelOf(own)[way]();
  }
}
