<!-- What Scripts adds to the window in every workspace. -->
<script lang="ts">
  import { commands } from '../shell/commands.svelte';
  import QuickPick from '../ui/QuickPick.svelte';
  import FileLabel from './FileLabel.svelte';
  import { scriptCommands } from './script-commands';
  import { scripts } from './scripts.svelte';

  let searching = $state(false);

  $effect(() => commands.register(...scriptCommands(() => (searching = true))));
</script>

<QuickPick
  bind:open={searching}
  label="Scripts and tables"
  placeholder="Type the name of a script or table"
  items={scripts.files}
  words={({ path }) => path}
  onpick={({ path }) => scripts.reveal({ file: path })}
>
  {#snippet row(file)}
    <FileLabel {file} />
    <small class="muted">{file.folder}</small>
  {/snippet}
</QuickPick>
