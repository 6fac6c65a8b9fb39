<!-- A count that calls for attention. Nothing is shown for none. -->
<script lang="ts">
  let { count, kind = 'accent' }: { count: number; kind?: 'accent' | 'danger' } = $props();
</script>

{#if count > 0}<span class="numeric" style:background="var(--{kind})">{count}</span>{/if}

<style>
  span {
    display: block;
    min-width: 15px;
    padding: 0 4px;
    border-radius: 8px;
    color: var(--on-accent);
    font-size: 10.5px;
    font-weight: 700;
    text-align: center;
  }
</style>
