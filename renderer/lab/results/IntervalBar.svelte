<!-- A value in its interval, beside a mark that it is compared with. The numbers stand next to it. -->
<script lang="ts">
  import type { Interval } from '../../../engine/lab/tournament/statistics';

  interface Props {
    value: number;
    interval: Interval;
    mark: number;
    scale?: Interval;
    color: string;
  }
  let { value, interval, mark, scale = [0, 1], color }: Props = $props();

  const at = (number: number): string => `${(100 * (number - scale[0])) / (scale[1] - scale[0])}%`;
</script>

<svg aria-hidden="true">
  <line x2="100%" y1="8" y2="8" stroke="var(--border)" />
  <line
    x1={at(interval[0])}
    x2={at(interval[1])}
    y1="8"
    y2="8"
    stroke={color}
    stroke-width="8"
    opacity="0.4"
  />
  <line x1={at(mark)} x2={at(mark)} y2="16" stroke="var(--text-muted)" />
  <circle cx={at(value)} cy="8" r="4.5" fill={color} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 16px;
    overflow: visible;
  }
</style>
