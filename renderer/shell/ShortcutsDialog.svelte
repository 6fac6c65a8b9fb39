<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import Kbd from '../ui/Kbd.svelte';
  import { app } from './app.svelte';
  import { commands, MENUS } from './commands.svelte';

  const CAMERA = [
    ['Pan', 'Right drag', 'Arrows'],
    ['Zoom', 'Wheel', 'Plus', '-'],
    ['Turn', 'Middle drag', 'Shift+Arrows'],
    ['Reset the view', 'Home'],
  ];

  let { open = $bindable() }: { open: boolean } = $props();

  const sections = $derived(
    MENUS.map((name) => ({
      name,
      listed: commands.all
        .filter(({ menu, shortcuts }) => menu === name && shortcuts)
        .sort((a, b) => (a.group ?? 0) - (b.group ?? 0)),
    })).filter(({ listed }) => listed.length > 0),
  );
</script>

{#snippet line(title: string, shortcuts: string[])}
  <p>
    <span class="truncate">{title}</span>{#each shortcuts as shortcut (shortcut)}<Kbd {shortcut} />{/each}
  </p>
{/snippet}

<Dialog bind:open title="Keyboard shortcuts" width={980}>
  <div class="columns">
    {#each sections as { name, listed } (name)}
      <section>
        <h3>{name}</h3>
        {#each listed as { id, title, shortcuts } (id)}
          {@render line(title, shortcuts ?? [])}
        {/each}
      </section>
    {/each}
    <section>
      <h3>In the 3D view</h3>
      {#each CAMERA as [title, ...shortcuts] (title)}{@render line(title, shortcuts)}{/each}
    </section>
  </div>
  <small class="muted">
    Waystead {app.launch.version} · Your maps, mods and settings are in {app.launch.home}
  </small>
</Dialog>

<style>
  .columns {
    columns: 280px;
    column-gap: 32px;
  }
  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }
  h3 {
    margin-bottom: 4px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--border);
    font-size: var(--text-body);
  }
  p {
    display: flex;
    align-items: center;
    gap: 4px;
    height: 23px;
  }
  p span {
    flex: 1;
  }
  small {
    user-select: text;
  }
</style>
