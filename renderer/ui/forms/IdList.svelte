<!-- A list of ids. Dragging one, or Alt with an arrow key, moves it. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Chip from './Chip.svelte';
  import { getForm, MOST_IN_A_ROW, type ValueProps } from './form';
  import IdPicker from './IdPicker.svelte';

  const MOVES: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

  let { shape, value, path, label }: ValueProps = $props();

  const form = getForm();
  const ids = $derived(Array.isArray(value) ? value.map(String) : []);
  const item = $derived(shape.items || {});
  let dragged: number | undefined;

  const move = (from: number, to: number): void =>
    form.set(path, ids.toSpliced(from, 1).toSpliced(to, 0, ids[from]));

  async function moveByKey(
    press: KeyboardEvent & { currentTarget: HTMLElement },
    from: number,
  ): Promise<void> {
    const to = from + (MOVES[press.key] ?? NaN);
    if (!press.altKey || !(to in ids)) return;
    press.preventDefault();
    const list = press.currentTarget.parentElement;
    move(from, to);
    await tick();
    list?.children[to].querySelector('button')?.focus();
  }
</script>

<div class={['inline', { many: ids.length > MOST_IN_A_ROW }]} role="group" aria-label={label}>
  {#each ids as id, index (index)}
    <div
      role="presentation"
      draggable="true"
      ondragstart={() => (dragged = index)}
      ondragend={() => (dragged = undefined)}
      ondragover={(event) => dragged !== undefined && event.preventDefault()}
      ondrop={() => dragged !== undefined && move(dragged, index)}
      onkeydown={(press) => moveByKey(press, index)}
    >
      <Chip label="{id} from {label}" onremove={() => form.set(path, ids.toSpliced(index, 1))}>
        <IdPicker
          shape={item}
          {path}
          label="{label} {index + 1}"
          {id}
          look="bare"
          onpick={(picked) => form.set(path, ids.with(index, picked))}
        />
      </Chip>
    </div>
  {/each}
  {#if ids.length < (shape.maxItems ?? Infinity)}
    <IdPicker
      shape={item}
      {path}
      label="Add to {label}"
      adds="Add"
      taken={shape.uniqueItems ? ids : []}
      onpick={(id) => form.set(path, [...ids, id])}
    />
  {/if}
</div>
