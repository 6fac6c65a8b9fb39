<!-- A label on the left, and a figure or control on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Game } from '../game.svelte';
  import GoodIcon from '../GoodIcon.svelte';

  type Props = { children?: Snippet } & ({ label: string } | { game: Game; good: number });
  let props: Props = $props();
</script>

<div>
  {#if 'label' in props}
    <span class="label muted truncate">{props.label}</span>
  {:else}
    <GoodIcon game={props.game} good={props.good} />
    <span class="label truncate">{props.game.rules.goods[props.good].name}</span>
  {/if}
  {@render props.children?.()}
</div>

<style>
  div {
    display: flex;
    align-items: center;
    gap: 6px;
    min-height: 24px;
    font-variant-numeric: tabular-nums;
  }
  .label {
    flex: 1;
  }
</style>
