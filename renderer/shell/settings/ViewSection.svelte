<script lang="ts">
  import Choice from '../../ui/Choice.svelte';
  import { automaticPreset, FRAME_CAPS, QUALITY_CHOICES } from '../../viewport/quality';
  import { viewSettings } from '../../viewport/view-settings.svelte';
  import SettingRow from './SettingRow.svelte';
  import { QUALITY_NAMES } from './view-commands';

  const HINTS = {
    low: 'Fewer pixels, plain ground and fewer frames in play. For machines without a graphics card.',
    medium: 'Smooth edges, blended ground and moving water, at up to 1920×1080 pixels.',
    high: 'Up to 4K, shadows in the shape of what casts them, and more detail in crowds.',
  };

  const { quality, frameCap, device } = $derived(viewSettings);
  const hint = $derived.by(() => {
    if (quality !== 'auto') return HINTS[quality];
    if (device === undefined) return 'Chosen to suit the graphics card.';
    const preset = automaticPreset(device);
    return `${QUALITY_NAMES[preset]} on this machine. ${HINTS[preset]}`;
  });
</script>

<SettingRow name="3D quality" {hint}>
  <Choice
    label="3D quality"
    options={QUALITY_CHOICES.map((value) => ({ value, label: QUALITY_NAMES[value] }))}
    value={quality}
    onchange={(value) => viewSettings.setQuality(value)}
  />
</SettingRow>
<SettingRow name="Frame cap" hint="The most frames a second. A view in which nothing moves draws none.">
  <Choice
    label="Frame cap"
    options={FRAME_CAPS.map((value) => ({ value, label: String(value) }))}
    value={frameCap}
    onchange={(value) => viewSettings.setFrameCap(value)}
  />
</SettingRow>
