<script lang="ts">
  import Line from './Line.svelte';

  let { label, percent }: { label: string; percent: number } = $props();
</script>

<Line {label}>
  <span class="bar" role="meter" aria-label={label} aria-valuenow={percent} style:--filled="{percent}%"
  ></span>
  <span class="figure">{percent}%</span>
</Line>

<style>
  .bar {
    width: 120px;
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--border) var(--filled));
  }
  .figure {
    width: 38px;
    text-align: right;
  }
</style>
