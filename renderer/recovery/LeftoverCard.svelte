<script lang="ts">
  import FileX from '@lucide/svelte/icons/file-x';
  import MapIcon from '@lucide/svelte/icons/map';
  import Package from '@lucide/svelte/icons/package';
  import type { FileState, Leftover } from '../../engine/host/recovery/api';
  import Button from '../ui/Button.svelte';
  import { ageOf, dateOf } from '../ui/dates';
  import { leftovers } from './leftovers.svelte';

  const STATES: Record<FileState, string> = {
    same: 'The file is as it was',
    changed: 'The file has changed since',
    gone: 'The file is gone',
    new: 'Never saved',
  };

  interface Props {
    leftover: Leftover;
    /** Then the dialog's own button recovers it. */
    isOnlyOffer: boolean;
  }
  let { leftover, isOnlyOffer }: Props = $props();

  const { kind, name, place, editedAt, keptUntil, files } = $derived(leftover);
  const Glyph = $derived(kind === 'map' ? MapIcon : kind === 'mod' ? Package : FileX);
  const title = $derived(kind ? name : 'Edits that cannot be read');
</script>

<li aria-label={title}>
  <span class="sign"><Glyph size={18} /></span>
  <div class="column">
    <strong class="truncate">{title}</strong>
    <span class="muted">
      Edited {ageOf(editedAt)} · {dateOf(editedAt)}
      {#if keptUntil && kind}<br />Set aside, and kept until {dateOf(keptUntil)}{/if}
    </span>
    {#if place}<small class="muted truncate" title={place}>{place}</small>{/if}
    {#if !kind}<span class="changed">{name}</span>{/if}
    <div class="files">
      {#each files as { path, state } (path)}
        <div>
          {#if path}<code class="truncate">{path}</code>{/if}
          <span class={state}>{STATES[state]}</span>
        </div>
      {/each}
    </div>
  </div>
  {#if keptUntil === null}
    <Button variant="quiet" onclick={() => leftovers.decline(leftover)}>Set aside</Button>
  {/if}
  {#if kind && !isOnlyOffer}<Button onclick={() => leftovers.recover([leftover])}>Recover</Button>{/if}
</li>

<style>
  li {
    display: flex;
    align-items: start;
    gap: 8px;
    padding: 12px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--raised);
  }
  .sign {
    display: flex;
    margin-right: 4px;
    padding: 8px;
    border-radius: 8px;
    background: var(--accent-soft);
    color: var(--accent);
  }
  .column {
    flex: 1;
    gap: 2px;
    user-select: text;
  }
  strong {
    font-weight: 600;
  }
  .files {
    max-height: 130px;
    overflow-y: auto;
  }
  .files div {
    display: flex;
    align-items: baseline;
    gap: 10px;
    margin-top: 2px;
  }
  .files span {
    flex: none;
    font-size: 12px;
  }
  code {
    font: 12px var(--font-code);
  }
  .same {
    color: var(--good);
  }
  .new {
    color: var(--text-muted);
  }
  .changed,
  .gone {
    color: var(--warning);
  }
</style>
