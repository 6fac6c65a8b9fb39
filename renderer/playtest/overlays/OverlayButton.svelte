<script lang="ts">
  import Layers from '@lucide/svelte/icons/layers';
  import Button from '../../ui/Button.svelte';
  import { lens, type OverlayId } from '../lens.svelte';

  let { id, title }: { id: OverlayId; title: string } = $props();
</script>

<Button
  icon={Layers}
  aria-pressed={lens.overlay === id}
  style="height: 24px; padding: 0 8px; font-size: 12px"
  onclick={() => lens.toggle(id)}
>
  {title}
</Button>
