<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Marks an answer, whose title is not shown. */
    tone?: 'good' | 'bad' | 'open';
    actions?: Snippet;
    children: Snippet;
  }
  let { title, tone, actions, children }: Props = $props();
</script>

<section aria-label={title} class={[tone, { answer: tone }]}>
  {#if !tone}
    <header>
      <h3 class="truncate">{title}</h3>
      {@render actions?.()}
    </header>
  {/if}
  {@render children()}
</section>

<style>
  section {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 10px;
    padding: 12px 16px 14px;
    border: 1px solid var(--border);
    border-radius: var(--radius-large);
    background: var(--panel);
    overflow-wrap: anywhere;
    user-select: text;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    min-height: var(--control);
  }
  h3 {
    font-size: 14px;
    font-weight: 600;
  }
  .answer {
    border-left: 4px solid var(--accent);
  }
  .answer > :global(:first-child) {
    font-size: 16px;
  }
  .good {
    border-left-color: var(--good);
  }
  .bad {
    border-left-color: var(--danger);
  }
</style>
