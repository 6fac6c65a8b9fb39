<!-- The manual's commands. Its pages and its view are loaded when it is first opened. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { app } from '../shell/app.svelte';
  import { commands } from '../shell/commands.svelte';
  import { FIRST_TUTORIAL, INDEX, WORKSPACE_PAGES } from './addresses';
  import { manual } from './manual.svelte';

  $effect(() =>
    commands.register(
      { id: 'help.manual', title: 'Manual', menu: 'Help', icon: BookOpen, run: () => manual.show(INDEX) },
      {
        id: 'help.workspace',
        title: 'Help on this workspace',
        menu: 'Help',
        shortcuts: ['F1'],
        icon: CircleHelp,
        run: () => manual.show(WORKSPACE_PAGES[app.workspace]),
      },
      {
        id: 'help.tutorials',
        title: 'Tutorials',
        menu: 'Help',
        icon: GraduationCap,
        run: () => {
          manual.isDocked = true;
          manual.show(FIRST_TUTORIAL);
        },
      },
    ),
  );
</script>

{#if manual.open}
  {#await import('./ManualFrame.svelte') then { default: ManualFrame }}<ManualFrame />{/await}
{/if}
