/** 16 MB, fixed: QuickJS's own memory limit misses strings and buffers. */
const PAGES = 256;
/** The system's page, in words. */
const BLOCK = 1024;

// Each new memory sets off a full garbage collection, which also throws away compiled code.
const spare: WebAssembly.Memory[] = [];

/** All zeros. */
export function takeMemory(): WebAssembly.Memory {
  return spare.pop() ?? new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
}

/** Whoever had it must never run again. */
export function giveBackMemory(memory: WebAssembly.Memory): void {
  const words = new Int32Array(memory.buffer);
  // Writing to a block that was never used would make the system allot it.
  for (let block = 0; block < words.length; block += BLOCK)
    if (!isBlank(words, block)) words.fill(0, block, block + BLOCK);
  spare.push(memory);
}

function isBlank(words: Int32Array, block: number): boolean {
  let bits = 0;
  for (let at = block; at < block + BLOCK; at++) bits |= words[at];
  return bits === 0;
}
