<!-- The library's command, and its dialog, which is loaded when it is first opened. -->
<script lang="ts">
  import LibraryIcon from '@lucide/svelte/icons/library';
  import { commands } from '../shell/commands.svelte';
  import { library } from './library.svelte';

  $effect(() =>
    commands.register({
      id: 'library.open',
      title: 'Mod library…',
      menu: 'File',
      group: 7,
      shortcuts: ['Mod+Shift+L'],
      icon: LibraryIcon,
      run: () => library.show(),
    }),
  );
</script>

{#if library.open}
  {#await import('./LibraryDialog.svelte') then { default: LibraryDialog }}<LibraryDialog />{/await}
{/if}
