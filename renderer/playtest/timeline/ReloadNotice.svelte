<!-- Lies over the view, and says how the game stands to the mod's files. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import X from '@lucide/svelte/icons/x';
  import type { Place } from '../../../engine/mod/content';
  import { mod } from '../../mod/open-mod.svelte';
  import PlaceLink from '../../problems/PlaceLink.svelte';
  import CommandButton from '../../shell/CommandButton.svelte';
  import Button from '../../ui/Button.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import { reloadText } from './reload-text';

  const MOST_REASONS = 3;

  let { game }: { game: Game } = $props();

  const { reload, status } = $derived(game.timeline);
  const isBehind = $derived(playtest.followsMod && playtest.paused && status?.differsFromSaved);
  /** The revision of the mod at which the user waved that away. */
  let dismissedAt = $state<number>();
</script>

{#snippet cause(text: string, place: Place)}
  <p>
    <PlaceLink {place} />
    {text}
  </p>
{/snippet}

{#if reload}
  <div class="notice popup {reload.outcome}" role={reload.outcome === 'applied' ? 'status' : 'alert'}>
    <div class="column">
      <strong>{reloadText(reload)}</strong>
      {#if reload.outcome === 'broken'}
        {@render cause(reload.error.message, reload.error)}
      {:else if reload.outcome === 'restart'}
        {#each reload.reasons.slice(0, MOST_REASONS) as { text, place }, index (index)}
          {@render cause(text, place)}
        {/each}
        {#if reload.reasons.length > MOST_REASONS}
          <p class="muted">and {reload.reasons.length - MOST_REASONS} more</p>
        {/if}
      {/if}
    </div>
    {#if reload.outcome === 'restart'}
      <Button variant="primary" icon={RotateCcw} onclick={() => playtest.restart().catch(showError)}>
        Restart
      </Button>
    {/if}
    {#if reload.outcome !== 'applied'}
      <Button
        variant="quiet"
        icon={X}
        aria-label="Dismiss"
        onclick={() => (game.timeline.reload = undefined)}
      />
    {/if}
  </div>
{:else if isBehind && dismissedAt !== mod.revision}
  <div class="notice popup" role="status">
    <span>The game has older files here.</span>
    <CommandButton id="timeline.reload" variant="normal" side="top">Apply yours from here</CommandButton>
    <Button variant="quiet" icon={X} aria-label="Dismiss" onclick={() => (dismissedAt = mod.revision)} />
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    /* Above a human's action bar. */
    bottom: 56px;
    left: 50%;
    z-index: 2;
    display: flex;
    align-items: center;
    gap: 10px;
    width: max-content;
    max-width: min(560px, 92%);
    max-height: 60%;
    padding: 6px 8px 6px 12px;
    border-left: 3px solid var(--border-strong);
    overflow-wrap: anywhere;
    translate: -50%;
  }
  .applied {
    border-left-color: var(--good);
  }
  .restart {
    border-left-color: var(--warning);
  }
  .broken {
    border-left-color: var(--danger);
  }
  strong {
    font-weight: 600;
  }
  p {
    user-select: text;
  }
</style>
