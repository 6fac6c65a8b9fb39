import { untrack } from 'svelte';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import { type Cells, layersOf, withLayers } from '../../../engine/map/layers';
import type { MapData } from '../../../engine/map/map-data';
import { profileFor } from '../../../engine/survey/analysis/analyze';
import type { Analysis } from '../../../engine/survey/analysis/report';
import type { Profile } from '../../../engine/survey/content';
import { app } from '../../shell/app.svelte';
import type { MapDocument } from '../map-document.svelte';
import { isLarge } from '../send-ahead';
import { Surveyor } from './surveyor.svelte';

const SETTLE_MILLISECONDS = 250;

/** Copies a large map's layers in a task each. The worker can then take them over without another copy. */
async function copyGently(map: MapData): Promise<MapData> {
  const copies: Cells[] = [];
  for (const cells of layersOf(map)) {
    if (isLarge(map)) await new Promise((done) => setTimeout(done));
    copies.push(cells.slice());
  }
  return withLayers(map, <Own extends Cells>() => copies.shift() as Own);
}

/** The analysis of a document. It starts over whenever a step of editing has ended. */
export class LiveAnalysis {
  profile: Profile;
  readonly #surveyor = new Surveyor<{ map: MapData; profile: Profile }>();

  constructor(readonly document: MapDocument) {
    this.profile = $state.raw(untrack(() => profileFor(document.map, app.content)));
  }

  get result(): Analysis | undefined {
    const result = this.#surveyor.reply?.result;
    return result?.profile === this.profile.id ? result : undefined;
  }

  get failure(): string | undefined {
    return this.#surveyor.reply?.failure;
  }

  get isStale(): boolean {
    return this.#surveyor.isStale;
  }

  /** For an effect. Returns the way to stop. */
  follow(editor: MapEditor, profile: Profile): () => void {
    let asks = 0;
    const ask = async (): Promise<void> => {
      const number = ++asks;
      const map = await copyGently({ ...editor.map, origin: undefined });
      if (number === asks)
        this.#surveyor.ask(
          { map, profile },
          layersOf(map).map(({ buffer }) => buffer),
        );
    };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = editor.onChange(() => {
      asks++;
      clearTimeout(timer);
      this.#surveyor.outdate();
      if (editor.openStep === undefined) timer = setTimeout(() => void ask(), SETTLE_MILLISECONDS);
    });
    this.#surveyor.outdate();
    void ask();
    return () => {
      stop();
      asks++;
      clearTimeout(timer);
      this.#surveyor.dispose();
    };
  }
}
