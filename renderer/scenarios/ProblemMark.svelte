<script lang="ts">
  import type { Finding } from '../mod/check-messages';

  let { problems }: { problems: Pick<Finding, 'severity' | 'message'>[] } = $props();
</script>

{#if problems.length > 0}
  <span
    class="dot"
    style:color="var(--{problems.some(({ severity }) => severity === 'error') ? 'danger' : 'warning'})"
    role="img"
    aria-label="has problems"
    title={problems.map(({ message }) => message).join('\n')}
  ></span>
{/if}
