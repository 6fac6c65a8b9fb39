<script lang="ts">
  import Braces from '@lucide/svelte/icons/braces';
  import Flag from '@lucide/svelte/icons/flag';
  import Volume from '@lucide/svelte/icons/volume-2';
  import type { Snippet } from 'svelte';
  import type { Section } from '../../engine/mod/schema/sections';
  import { mod } from '../mod/open-mod.svelte';
  import OptionIcon from '../ui/forms/OptionIcon.svelte';
  import { keepInView } from '../ui/keep-in-view';
  import { editor } from './editor.svelte';
  import { placeOf } from './entry-place';
  import { pictureOf } from './options.svelte';
  import { hasForm } from './sections';

  interface Props {
    section: Section;
    id: string;
    current?: boolean;
    children?: Snippet;
  }
  let { section, id, current = false, children }: Props = $props();

  const key = $derived({ section, id });
  const { later } = editor;
  const isOverridden = $derived(!later.rows.defines(key) && later.rows.ownLayer(key) !== undefined);
</script>

<button
  class="row"
  aria-current={current}
  title={id}
  {@attach current && keepInView}
  onclick={() => (hasForm(section) ? editor.open(key) : mod.reveal(placeOf(editor.data, key)))}
>
  {#if section === 'tribes'}<span class="sign"><Flag size={16} /></span>
  {:else if section === 'sounds'}<span class="sign"><Volume size={16} /></span>
  {:else if !hasForm(section)}<span class="sign"><Braces size={16} /></span>
  {:else}<OptionIcon option={pictureOf(key)} size={22} />{/if}
  <span class="grow truncate">{editor.nameOf(key, later.rows)}</span>
  {@render children?.()}
  {#if isOverridden}<span class="dot" role="img" aria-label="overridden" title="Your mod overrides it"
    ></span>{/if}
</button>

<style>
  button {
    gap: 7px;
    contain-intrinsic-size: auto 26px;
    content-visibility: auto;
  }
  .sign {
    display: grid;
    flex: none;
    justify-content: center;
    width: 22px;
    color: var(--text-muted);
  }
  .dot {
    color: var(--accent);
  }
</style>
