<script lang="ts">
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Kbd from '../../ui/Kbd.svelte';
  import { shortcutLabel } from '../../ui/shortcut';
  import { app } from '../app.svelte';
  import { type Command, commands, MENUS } from '../commands.svelte';
  import { resetKeys } from './keymap.svelte';
  import ShortcutRow from './ShortcutRow.svelte';

  const FILTERS = [
    { value: 'keyed', label: 'With keys' },
    { value: 'all', label: 'All' },
    { value: 'changed', label: 'Changed' },
  ] as const;
  const FIXED = {
    'In the 3D view': [
      ['Pan', 'Right drag', 'Arrows'],
      ['Zoom', 'Wheel', 'Plus', '-'],
      ['Turn', 'Middle drag', 'Shift+Arrows'],
      ['Reset the view', 'Shift+Home'],
    ],
    'The node cursor': [
      ['Show it, then click', 'Enter'],
      ['Move it, by one node or five', 'Arrows', 'Mod+Arrows'],
      ['Drag', 'Hold Enter', 'Arrows'],
      ['Aim at the node’s other triangle', 'PageDown'],
      ['Put it away', 'Escape'],
    ],
  };

  let { open = $bindable() }: { open: boolean } = $props();

  let search = $state('');
  let filter = $state<(typeof FILTERS)[number]['value']>('keyed');

  const changed = $derived(Object.keys(commands.changedKeys));

  function isListed(command: Command): boolean {
    const isChanged = changed.includes(command.id);
    if (filter === 'changed' && !isChanged) return false;
    if (search === '') return filter === 'all' || isChanged || command.shortcuts !== undefined;
    const words = [command.title, ...commands.keysOf(command).map(shortcutLabel)].join(' ');
    return words.toLowerCase().includes(search.toLowerCase());
  }

  const sections = $derived(
    MENUS.map((name) => ({
      name,
      listed: commands.all
        .filter((command) => command.menu === name && isListed(command))
        .sort((a, b) => (a.group ?? 0) - (b.group ?? 0)),
    })).filter(({ listed }) => listed.length > 0),
  );
</script>

<Dialog bind:open title="Keyboard shortcuts" width={880}>
  <div class="line">
    <input
      class="input"
      type="search"
      aria-label="Search the commands"
      placeholder="Search for a command or a key"
      bind:value={search}
    />
    <Choice
      label="Commands shown"
      options={FILTERS}
      value={filter}
      onchange={(chosen) => (filter = chosen)}
    />
    <Button disabled={changed.length === 0} onclick={() => Promise.all(changed.map(resetKeys))}>
      Reset all
    </Button>
  </div>
  <div class="sides">
    <div class="list">
      {#each sections as { name, listed } (name)}
        <h3 class="heading">{name}</h3>
        <ul aria-label={name}>
          {#each listed as command (command.id)}<ShortcutRow {command} />{/each}
        </ul>
      {:else}
        <p class="muted">{search ? 'Nothing matches.' : 'No shortcut has been changed.'}</p>
      {/each}
    </div>
    <div class="column">
      {#each Object.entries(FIXED) as [name, lines] (name)}
        <h3 class="heading">{name}</h3>
        {#each lines as [title, ...shortcuts] (title)}
          <p>
            <span>{title}</span>{#each shortcuts as shortcut (shortcut)}<Kbd {shortcut} />{/each}
          </p>
        {/each}
      {/each}
      <small class="muted help">
        Click a key to change it: Backspace then removes it, and Escape keeps it. A workspace’s commands are
        listed once it has something open.
      </small>
    </div>
  </div>
  <small class="muted about">
    Waystead {app.launch.version} · Your maps, mods and settings are in {app.launch.home}
  </small>
</Dialog>

<style>
  .sides {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 340px;
    gap: 20px;
    height: clamp(380px, 88vh - 160px, 720px);
  }
  .list {
    overflow-y: auto;
  }
  h3 {
    margin: 14px 8px 4px;
  }
  h3:first-child {
    margin-top: 0;
  }
  p {
    display: flex;
    align-items: center;
    gap: 4px;
    min-height: 26px;
    padding: 0 8px;
  }
  p span {
    flex: 1;
  }
  .help {
    margin: auto 8px 0;
  }
  .about {
    user-select: text;
  }
</style>
