import { untrack } from 'svelte';
import type { MapEditor } from '../../../engine/map/edit/map-editor';
import type { MapData } from '../../../engine/map/map-data';
import { profileFor } from '../../../engine/survey/analysis/analyze';
import type { Analysis } from '../../../engine/survey/analysis/report';
import type { Profile } from '../../../engine/survey/content';
import { app } from '../../shell/app.svelte';
import type { MapDocument } from '../map-document.svelte';
import { Surveyor } from './surveyor.svelte';

const SETTLE_MILLISECONDS = 250;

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
    const ask = (): void => this.#surveyor.ask({ map: { ...editor.map, origin: undefined }, profile });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = editor.onChange(() => {
      clearTimeout(timer);
      this.#surveyor.outdate();
      if (editor.openStep === undefined) timer = setTimeout(ask, SETTLE_MILLISECONDS);
    });
    ask();
    return () => {
      stop();
      clearTimeout(timer);
      this.#surveyor.dispose();
    };
  }
}
