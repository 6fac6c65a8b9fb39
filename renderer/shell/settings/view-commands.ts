import { FRAME_CAPS, QUALITY_CHOICES, type QualityChoice } from '../../viewport/quality';
import { viewSettings } from '../../viewport/view-settings.svelte';
import type { Command } from '../commands.svelte';

export const QUALITY_NAMES: Record<QualityChoice, string> = {
  auto: 'Automatic',
  low: 'Low',
  medium: 'Medium',
  high: 'High',
};

export function viewCommands(): Command[] {
  return [
    ...QUALITY_CHOICES.map((quality): Command => ({
      id: `quality.${quality}`,
      title: `3D quality: ${QUALITY_NAMES[quality]}`,
      menu: 'View',
      isUnlisted: true,
      checked: () => viewSettings.quality === quality,
      run: () => viewSettings.setQuality(quality),
    })),
    ...FRAME_CAPS.map((frameCap): Command => ({
      id: `frame-cap.${frameCap}`,
      title: `Frame cap: ${frameCap} a second`,
      menu: 'View',
      isUnlisted: true,
      checked: () => viewSettings.frameCap === frameCap,
      run: () => viewSettings.setFrameCap(frameCap),
    })),
  ];
}
