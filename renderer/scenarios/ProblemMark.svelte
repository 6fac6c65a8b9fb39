<script lang="ts">
  import type { Finding } from '../mod/check-messages';

  let { problems }: { problems: Pick<Finding, 'severity' | 'message'>[] } = $props();
</script>

{#if problems.length > 0}
  <span
    class={{ error: problems.some(({ severity }) => severity === 'error') }}
    role="img"
    aria-label="has problems"
    title={problems.map(({ message }) => message).join('\n')}
  ></span>
{/if}

<style>
  span {
    flex: none;
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--warning);
  }
  .error {
    background: var(--danger);
  }
</style>
