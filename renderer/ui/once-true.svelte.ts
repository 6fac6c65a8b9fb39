/** Becomes true when `condition` first is, and stays so. Call it from a component. */
export function onceTrue(condition: () => boolean): () => boolean {
  let hasBeen = $state(false);
  $effect.pre(() => {
    if (condition()) hasBeen = true;
  });
  return () => hasBeen;
}
