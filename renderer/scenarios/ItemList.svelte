<!-- A tab's things, beside the form of the chosen one. -->
<script lang="ts" generics="Id extends string | number">
  import Plus from '@lucide/svelte/icons/plus';
  import { mod } from '../mod/open-mod.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import ListHeading from '../ui/ListHeading.svelte';
  import SideList from '../ui/SideList.svelte';
  import { editor } from './editor.svelte';
  import { isAt, type Problem } from './places';
  import ProblemMark from './ProblemMark.svelte';

  interface Props {
    part: string;
    noun: string;
    items: { id: Id; name: string; caption: string; color?: string }[];
    current: Id | undefined;
    problems: Problem[];
    /** Without it no more can be added. */
    onadd?: () => void;
  }
  let { part, noun, items, current, problems, onadd }: Props = $props();
</script>

<SideList label="List of {part}">
  <ListHeading title={part}>
    <IconButton label="New {noun}" icon={Plus} disabled={mod.readOnly || !onadd} onclick={onadd} />
  </ListHeading>
  {#each items as { id, name, caption, color } (id)}
    <button class="row" aria-current={id === current} onclick={() => editor.show({ item: [part, id] })}>
      {#if color}<span class="swatch" style:background={color}></span>{/if}
      <span class="grow column">
        <span class="truncate">{name}</span>
        <small class="muted truncate">{caption}</small>
      </span>
      <ProblemMark problems={problems.filter((problem) => isAt(problem, [part, id]))} />
    </button>
  {/each}
</SideList>

<style>
  .row {
    padding-block: 3px;
  }
  .swatch {
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
  }
</style>
