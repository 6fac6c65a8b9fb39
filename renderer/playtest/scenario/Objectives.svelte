<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import Circle from '@lucide/svelte/icons/circle';
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { ObjectiveView } from '../../../engine/lab/scenario/view-types';

  const SIGNS = { open: Circle, hidden: Circle, done: CircleCheck, failed: CircleX };

  let { objectives }: { objectives: ObjectiveView[] } = $props();

  let isOpen = $state(true);

  const rank = ({ state, optional }: ObjectiveView): number => (state === 'open' ? Number(optional) : 2);
  const known = $derived(
    objectives.filter(({ state }) => state !== 'hidden').sort((a, b) => rank(a) - rank(b)),
  );
  const Fold = $derived(isOpen ? ChevronUp : ChevronDown);
</script>

{#if known.length > 0}
  <section class="popup column" aria-label="Objectives">
    <button class="row muted" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <span class="grow">Objectives</span>
      {known.filter(({ state }) => state === 'done').length} of {known.length} done<Fold size={14} />
    </button>
    <ul hidden={!isOpen}>
      {#each known as { id, text, hint, optional, state, progress } (id)}
        {const Sign = $derived(SIGNS[state])}
        <li class={state}>
          <Sign size={15} role="img" aria-hidden="false" aria-label={state} />
          <div class="column">
            <span class="text">
              {text}{#if optional}<small class="muted">Optional</small>{/if}
            </span>
            {#if state === 'open' && hint}<small class="muted">{hint}</small>{/if}
            {#each progress.filter(({ goal }) => goal > 1) as { value, goal }, index (index)}
              <small class="count muted numeric">
                <progress {value} max={goal} aria-label={text}></progress>{value} / {goal}
              </small>
            {/each}
          </div>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    position: absolute;
    top: 10px;
    left: 10px;
    z-index: 1;
    width: 270px;
    max-height: 58%;
    padding: 2px;
  }
  button {
    flex: none;
    font-size: 12px;
  }
  ul {
    overflow-y: auto;
  }
  li {
    display: flex;
    gap: 8px;
    padding: 3px 8px 5px;
    overflow-wrap: anywhere;
  }
  li :global(svg) {
    margin-top: 2px;
    color: var(--accent);
  }
  .column {
    flex: 1;
  }
  .open .text {
    font-weight: 600;
  }
  .text small {
    margin-left: 6px;
    font-weight: 400;
  }
  .done,
  .failed {
    color: var(--text-muted);
  }
  .done :global(svg) {
    color: var(--good);
  }
  .failed :global(svg) {
    color: var(--danger);
  }
  .count {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  progress {
    flex: 1;
    width: 0;
  }
</style>
