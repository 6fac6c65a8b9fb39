<!-- A ring around the first visible element that a selector finds. -->
<script lang="ts">
  /** Layouts change without an event that says so. */
  const LOOK_MILLISECONDS = 200;

  let { target }: { target: string } = $props();

  let box = $state.raw<DOMRect>();

  $effect(() => {
    const look = (): void => {
      box = [...document.querySelectorAll(target)]
        .find((element) => element.checkVisibility())
        ?.getBoundingClientRect();
    };
    look();
    const timer = setInterval(look, LOOK_MILLISECONDS);
    return () => clearInterval(timer);
  });
</script>

{#if box}
  <div
    style:left="{box.x}px"
    style:top="{box.y}px"
    style:width="{box.width}px"
    style:height="{box.height}px"
  ></div>
{/if}

<style>
  div {
    position: fixed;
    z-index: var(--layer-tour);
    border-radius: var(--radius);
    outline: 2px solid var(--accent);
    outline-offset: 2px;
    box-shadow: 0 0 0 9px var(--accent-soft);
    pointer-events: none;
  }
</style>
