<!-- One step at a time. It moves on when the user has done the step, in whatever way. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { playtest } from '../../playtest/playtest.svelte';
  import { worthDock } from '../../tables/worth-dock.svelte';
  import Button from '../../ui/Button.svelte';
  import Kbd from '../../ui/Kbd.svelte';
  import { commands } from '../commands.svelte';
  import Pointer from './Pointer.svelte';
  import { STEPS } from './steps';
  import { tour } from './tour.svelte';

  let at = $state(0);

  const step = $derived(STEPS[at]);
  const isLast = $derived(at === STEPS.length - 1);
  const command = $derived(step.command === undefined ? undefined : commands.get(step.command));

  $effect(() => {
    const { begin, isPossible } = step;
    const isDone = untrack(begin);
    $effect(() => {
      if (isPossible?.() === false) untrack(() => at--);
      else if (isDone()) untrack(() => at++);
    });
  });

  const usual = { start: playtest.start, table: worthDock.path };
  onDestroy(() => {
    playtest.start = usual.start;
    worthDock.path = usual.table;
  });
</script>

{#if step.target}<Pointer target={step.target} />{/if}
<aside class="popup" aria-label="Tour" {@attach (card) => card.querySelector('button')?.focus()}>
  <progress aria-label="Steps done" max={STEPS.length - 1} value={at}></progress>
  <div aria-live="polite">
    <small class="muted">{isLast ? 'Done' : `Step ${at + 1} of ${STEPS.length - 1}`}</small>
    <h2 class="panel-title">{step.title}</h2>
    <p>{step.text}</p>
  </div>
  {#if command}
    <Button icon={command.icon} onclick={() => commands.run(command.id)}>
      {command.title}<Kbd shortcut={commands.keyOf(command.id)} />
    </Button>
  {/if}
  <Button variant={isLast ? 'primary' : 'quiet'} onclick={() => tour.end()}>
    {isLast ? 'Finish' : 'Skip the tour'}
  </Button>
</aside>

<style>
  aside {
    position: fixed;
    bottom: 104px;
    left: 12px;
    z-index: var(--layer-tour);
    display: grid;
    gap: 6px;
    width: 290px;
    padding: 14px 14px 10px;
    border-color: var(--accent);
    border-radius: var(--radius-large);
  }
  progress {
    width: 100%;
  }
  p {
    margin: 4px 0 6px;
  }
</style>
