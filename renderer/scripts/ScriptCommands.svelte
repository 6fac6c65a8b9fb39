<!-- What Scripts adds to the window in every workspace. -->
<script lang="ts">
  import { mod } from '../mod/open-mod.svelte';
  import { commands } from '../shell/commands.svelte';
  import QuickPick from '../ui/QuickPick.svelte';
  import FileLabel from './FileLabel.svelte';
  import { explorer } from './files/explorer.svelte';
  import PathDialog from './files/PathDialog.svelte';
  import { scriptCommands } from './script-commands';
  import { scripts } from './scripts.svelte';

  let searching = $state(false);

  $effect(() => commands.register(...scriptCommands(() => (searching = true))));
</script>

<QuickPick
  bind:open={searching}
  label="Files of the loaded mods"
  placeholder="Type the name of a script, table or other file"
  items={searching ? [...mod.ownFiles, ...mod.files.filter(({ root }) => root !== mod.root)] : []}
  words={({ file }) => mod.label(file)}
  onpick={(file) => scripts.show(file)}
>
  {#snippet row(file)}
    <FileLabel {file} />
    <small class="muted">{mod.label(file.file).slice(0, -file.name.length)}</small>
  {/snippet}
</QuickPick>

{#each explorer.dialog ? [explorer.dialog] : [] as dialog (dialog)}
  {#if dialog.type === 'file'}
    {#await import('./files/NewFileDialog.svelte') then { default: NewFileDialog }}<NewFileDialog
        {...dialog}
      />{/await}
  {:else}<PathDialog {...dialog} />{/if}
{/each}
