<script lang="ts">
  import VolumeOff from '@lucide/svelte/icons/volume-x';
  import CommandButton from '../shell/CommandButton.svelte';
  import { isMuted } from './sound/speaker';
</script>

<CommandButton id="play.mute" {...isMuted() ? { icon: VolumeOff } : {}} />
