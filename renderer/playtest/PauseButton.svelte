<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import CommandButton from '../shell/CommandButton.svelte';
  import { playtest } from './playtest.svelte';
</script>

<CommandButton
  id="play.pause"
  {...playtest.paused && playtest.running ? { icon: Play, label: 'Resume' } : {}}
/>
