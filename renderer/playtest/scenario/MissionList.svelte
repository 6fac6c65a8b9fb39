<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Lock from '@lucide/svelte/icons/lock';
  import type { Mission } from '../../../engine/host/scenarios/api';
  import { app } from '../../shell/app.svelte';
  import { clockText } from '../format';
  import Picture from './Picture.svelte';

  interface Props {
    missions: Mission[];
    current: string;
    onpick: (id: string) => void;
  }
  let { missions, current, onpick }: Props = $props();
</script>

<div role="group" aria-label="Missions">
  {#each missions as { id, name, picture, state, win }, index (index)}
    <button
      type="button"
      class="row"
      disabled={state === 'locked'}
      aria-current={id === current}
      onclick={() => onpick(id)}
    >
      <Picture content={app.content} path={picture} --width="80px" --height="45px" />
      <span class="grow column">
        <strong class="truncate">{index + 1}. {name}</strong>
        <small class="muted">
          {#if win}Won on {win.difficulty} in {clockText(win.time)}
          {:else if state === 'locked'}Locked{:else}Ready to play{/if}
        </small>
      </span>
      {#if state === 'won'}<Check size={16} color="var(--good)" />{:else if state === 'locked'}<Lock
          size={15}
        />{/if}
    </button>
  {/each}
</div>

<style>
  div {
    max-height: 330px;
    overflow-y: auto;
  }
  .row {
    gap: 10px;
    padding: 6px 10px 6px 6px;
    border-radius: 10px;
  }
  strong {
    font-weight: 600;
  }
</style>
