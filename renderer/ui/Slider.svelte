<script lang="ts">
  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    step?: number;
    /** Shown after the number. */
    unit?: string;
  }
  let { label, value = $bindable(), min, max, step = 1, unit = '' }: Props = $props();
</script>

<label>
  <span class="muted">{label}</span>
  <input type="range" bind:value {min} {max} {step} style:--filled="{((value - min) / (max - min)) * 100}%" />
  <span class="value numeric" aria-hidden="true">{value}{unit}</span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 8px;
    height: var(--control);
    white-space: nowrap;
  }
  input {
    flex: 1;
    width: 90px;
    min-width: 40px;
    height: 16px;
    margin: 0;
    appearance: none;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--border-strong) var(--filled))
      center / 100% 3px no-repeat;
    cursor: pointer;
  }
  input::-webkit-slider-thumb {
    width: 13px;
    height: 13px;
    appearance: none;
    border-radius: 50%;
    background: var(--accent);
  }
  .value {
    min-width: 2ch;
    text-align: right;
  }
</style>
