import { app } from '../shell/app.svelte';
import { DEFAULT_VIEW_SETTINGS, FRAME_CAPS, QUALITY_CHOICES, type QualityChoice } from './quality';

/** The stored settings of every 3D view. A value that is not on offer counts as the default. */
class StoredViewSettings {
  readonly quality = $derived(
    QUALITY_CHOICES.find((one) => one === app.settings.preferences.quality) ?? DEFAULT_VIEW_SETTINGS.quality,
  );
  readonly frameCap = $derived(
    FRAME_CAPS.find((one) => one === app.settings.preferences.frameCap) ?? DEFAULT_VIEW_SETTINGS.frameCap,
  );
  /** What draws, once a view has been made. */
  device = $state<string>();

  setQuality(quality: QualityChoice): Promise<void> {
    return app.setPreference('quality', quality);
  }

  setFrameCap(frameCap: number): Promise<void> {
    return app.setPreference('frameCap', frameCap);
  }
}

export const viewSettings = new StoredViewSettings();
