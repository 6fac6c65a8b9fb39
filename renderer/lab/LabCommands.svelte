<!-- The part of the Lab that is there before its workspace is visited. -->
<script lang="ts">
  import { commands } from '../shell/commands.svelte';
  import { LAB_COMMANDS } from './lab-commands';
  import { lab } from './lab.svelte';

  $effect(() => commands.register(...LAB_COMMANDS));
</script>

{#each lab.settingUp ? [lab.settingUp] : [] as kind (kind)}
  {#await import('./setup/SetupDialog.svelte') then { default: SetupDialog }}<SetupDialog {kind} />{/await}
{/each}
