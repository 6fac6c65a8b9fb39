<!-- A choice that is only as wide as its words. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { ComponentProps } from 'svelte';
  import type { Option } from '../../ui/forms/form';
  import OptionIcon from '../../ui/forms/OptionIcon.svelte';
  import Picker from '../../ui/forms/Picker.svelte';

  /** No id looks like this. */
  const EMPTY = '–';

  interface Props {
    label: string;
    options: Option[];
    id: string | undefined;
    /** The words for no choice, where that is allowed. */
    empty?: string;
    creator?: ComponentProps<typeof Picker>['creator'];
    showIds?: boolean;
    onpick: (id: string | undefined) => void;
  }
  let { label, options, id, empty, creator, showIds = false, onpick }: Props = $props();

  const all = $derived(empty ? [{ id: EMPTY, name: empty }, ...options] : options);
  const chosen = $derived(all.find((option) => option.id === (id ?? EMPTY)));
</script>

<Picker
  {label}
  options={all}
  {creator}
  {showIds}
  onpick={(picked) => onpick(picked === EMPTY ? undefined : picked)}
>
  {#if chosen?.icon ?? chosen?.color}<OptionIcon option={chosen} />{/if}
  <span class={['truncate', { unknown: !chosen }]}>
    {chosen?.name ?? (id ? `${id} (unknown)` : 'Choose…')}
  </span>
  <ChevronDown size={14} />
</Picker>

<style>
  span {
    max-width: 380px;
  }
  .unknown {
    color: var(--danger);
  }
</style>
