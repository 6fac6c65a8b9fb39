<!-- What lint says of the form above it. -->
<script lang="ts">
  import type { Finding } from '../mod/check-messages';
  import ProblemLink from './ProblemLink.svelte';

  let { problems }: { problems: Finding[] } = $props();
</script>

{#if problems.length > 0}
  <ul aria-label="Problems here">
    {#each problems as problem, index (index)}<li><ProblemLink {problem} /></li>{/each}
  </ul>
{/if}

<style>
  ul {
    flex: none;
    max-height: 25%;
    padding: 2px 6px;
    overflow-y: auto;
    border-top: 1px solid var(--border);
    font-size: 12px;
  }
</style>
