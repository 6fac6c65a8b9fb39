<!-- What a scenario shows over the game. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import Button from '../../ui/Button.svelte';
  import type { Game } from '../game.svelte';
  import { playtest } from '../playtest.svelte';
  import EndScreen from './EndScreen.svelte';
  import Objectives from './Objectives.svelte';
  import Speech from './Speech.svelte';

  let { game }: { game: Game } = $props();

  const { story, content } = $derived(game);
  const { view, message } = $derived(story);

  // To let the game run on is to have read the message.
  $effect(() => {
    if (!playtest.paused) untrack(() => story.message && story.next(game));
  });
</script>

{#if view}<Objectives objectives={view.objectives} />{/if}
<div class="talk column">
  <div class="asides column" role="log" aria-label="Messages">
    {#each story.asides as aside (aside)}
      <div class="popup aside">
        <Speech {content} message={aside} --width="48px" />
        <Button variant="quiet" icon={X} aria-label="Dismiss" onclick={() => story.dismiss(aside)} />
      </div>
    {/each}
  </div>
  {#if message}
    <div class="popup dialogue" role="alertdialog" aria-label={message.speaker ?? message.title ?? 'Message'}>
      <Speech {content} {message} --width="104px">
        <footer>
          <small class="muted">The game waits.</small>
          <Button variant="primary" onclick={() => story.next(game)} {@attach (button) => button.focus()}>
            {story.hasMore ? 'Next' : 'Continue'}
          </Button>
        </footer>
      </Speech>
    </div>
  {/if}
</div>
{#if view?.outcome && !message}<EndScreen {game} outcome={view.outcome} />{/if}

<style>
  .talk {
    position: absolute;
    bottom: 58px;
    left: 50%;
    z-index: 3;
    gap: 6px;
    /* Clear of the minimap, where there is room. */
    width: clamp(min(420px, 100%), 64% - 32px, 620px);
    pointer-events: none;
    translate: -50%;
  }
  .asides {
    align-items: center;
    gap: 6px;
  }
  .popup {
    pointer-events: auto;
  }
  .aside {
    display: flex;
    gap: 6px;
    max-width: 480px;
    padding: 8px 4px 8px 8px;
  }
  .dialogue {
    padding: 12px;
    border-radius: var(--radius-large);
    font-size: 14px;
  }
  footer {
    display: flex;
    align-items: end;
    justify-content: space-between;
    margin-top: 4px;
    font-size: var(--text-body);
  }
</style>
