<!-- Shows an id by its picture and name, and picks another. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Plus from '@lucide/svelte/icons/plus';
  import type { JsonPath } from '../../../engine/mod/json-file';
  import type { Shape } from '../../../engine/mod/schema/shape';
  import { getForm } from './form';
  import OptionIcon from './OptionIcon.svelte';
  import Picker from './Picker.svelte';

  interface Props {
    shape: Shape;
    path: JsonPath;
    label: string;
    id?: string;
    /** Makes it a button that adds, with this text. */
    adds?: string;
    look?: 'field' | 'bare';
    /** Not offered. */
    taken?: string[];
    onpick: (id: string) => void;
  }
  let { shape, path, label, id, adds, look = 'field', taken = [], onpick }: Props = $props();

  const form = getForm();
  const { support } = $derived(form);
  const options = $derived(support.options?.(shape, path) ?? []);
  const chosen = $derived(options.find((option) => option.id === id));
</script>

<Picker
  {label}
  options={options.filter((option) => !taken.includes(option.id))}
  creator={support.creator?.(shape)}
  look={adds === undefined ? look : 'quiet'}
  {onpick}
>
  {#if adds !== undefined}<Plus size={13} />{adds}
  {:else}
    <OptionIcon option={chosen} />
    {#if chosen}<span class="truncate">{chosen.name}</span>
    {:else if id}<span class="truncate unknown">{id} (unknown)</span>
    {:else}<span class="truncate muted">None</span>{/if}
    {#if look === 'field'}<ChevronDown size={14} />{/if}
  {/if}
</Picker>

<style>
  .unknown {
    color: var(--danger);
  }
</style>
