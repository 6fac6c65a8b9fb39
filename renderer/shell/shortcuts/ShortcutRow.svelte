<!-- A command and its keys. A click on a key records another in its place. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Button from '../../ui/Button.svelte';
  import Kbd from '../../ui/Kbd.svelte';
  import Note from '../../ui/Note.svelte';
  import { shortcutLabel, shortcutOf } from '../../ui/shortcut';
  import { type Command, commands } from '../commands.svelte';
  import { WORKSPACES } from '../workspaces';
  import { dropKey, resetKeys, setKeys } from './keymap.svelte';

  /** Dialogs, lists and the 3D view cannot do without these. */
  const RESERVED = /^(Shift\+)?(Enter|Arrow.*)$/;

  let { command }: { command: Command } = $props();

  /** Which of the keys is being recorded; one past the last adds a key. */
  let recording = $state<number>();
  let refused = $state<string>();
  let adder: HTMLElement | undefined;

  const { id, title } = $derived(command);
  const keys = $derived(commands.keysOf(command));
  const conflicts = $derived(
    keys.flatMap((key) => commands.rivalsFor(command, key).map((rival) => ({ key, rival }))),
  );
  const where = $derived(
    WORKSPACES.filter(({ id }) => command.workspaces?.includes(id)).map(({ name }) => name),
  );

  function record(press: KeyboardEvent): void {
    const [at, key] = [recording, shortcutOf(press)];
    if (at === undefined || key === undefined || press.key === 'Tab') return;
    press.preventDefault();
    press.stopPropagation();
    refused = RESERVED.test(key) && !command.shortcuts?.includes(key) ? key : undefined;
    if (refused) return;
    recording = undefined;
    if (key === 'Escape') return;
    const changed = key === 'Backspace' ? keys.toSpliced(at, 1) : keys.toSpliced(at, 1, key);
    if (changed.length < keys.length) adder?.focus();
    void setKeys(command, changed);
  }

  function reset(): void {
    adder?.focus();
    void resetKeys(id);
  }

  const recorder = (at: number): Record<string, unknown> => ({
    'data-recording': recording === at ? '' : undefined,
    onclick: () => (recording = at),
    onkeydown: record,
    onblur: () => (recording = refused = undefined),
  });
</script>

<li aria-label={title}>
  <div>
    <span class={['truncate', { changed: commands.changedKeys[id] }]}>
      {title} <small class="muted">{where.length > 2 ? '' : where.join(', ')}</small>
    </span>
    {#each keys as key, at (at)}
      <button type="button" aria-label="Change {shortcutLabel(key)}" {...recorder(at)}>
        {#if recording === at}Press the new keys…{:else}<Kbd shortcut={key} />{/if}
      </button>
    {/each}
    <button
      type="button"
      class="muted"
      aria-label="Add a shortcut"
      title="Add a shortcut"
      bind:this={adder}
      {...recorder(keys.length)}
    >
      {#if recording === keys.length}Press the new keys…{:else}<Plus size={14} />{/if}
    </button>
    <button
      type="button"
      class="muted"
      aria-label="Reset"
      title="Back to the default"
      style:visibility={commands.changedKeys[id] ? undefined : 'hidden'}
      onclick={reset}
    >
      <RotateCcw size={14} />
    </button>
  </div>
  {#if refused}<Note kind="warning">
      {shortcutLabel(refused)} is kept for moving about. Hold {shortcutLabel('Mod')} or Alt with it.
    </Note>{/if}
  {#each conflicts as { key, rival } (key + rival.id)}
    <Note kind="warning">
      {shortcutLabel(key)} is also the shortcut of “{rival.title}”.
      {#snippet action()}<Button onclick={() => (adder?.focus(), dropKey(rival, key))}>
          Use it only here
        </Button>{/snippet}
    </Note>
  {/each}
</li>

<style>
  li {
    --control: 24px;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
  }
  div,
  button {
    display: flex;
    align-items: center;
    gap: 2px;
    height: 26px;
    border-radius: var(--radius);
  }
  div {
    padding-left: 8px;
  }
  div:is(:hover, :focus-within),
  button:hover {
    background: var(--hover);
  }
  span {
    flex: 1;
  }
  small {
    margin-left: 6px;
    font-weight: 400;
  }
  .changed {
    font-weight: 600;
  }
  button {
    flex: none;
    justify-content: center;
    min-width: 26px;
    padding: 0 3px;
  }
  button[data-recording] {
    padding: 0 8px;
    outline: 2px solid var(--accent);
    outline-offset: -1px;
    color: var(--accent);
  }
</style>
