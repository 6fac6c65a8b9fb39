/** Turns some bytes into others: `head` and `tail` bytes stay, and `middle` comes between them. */
export interface Splice {
  head: number;
  middle: Uint8Array;
  tail: number;
}

export function spliceBetween(before: Uint8Array, after: Uint8Array): Splice {
  const most = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  // Four bytes at a time, and then the rest.
  const [old, now] = [before, after].map(
    (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length),
  );
  while (head + 4 <= most && old.getInt32(head) === now.getInt32(head)) head += 4;
  while (head < most && before[head] === after[head]) head++;
  while (
    head + tail + 4 <= most &&
    old.getInt32(before.length - 4 - tail) === now.getInt32(after.length - 4 - tail)
  )
    tail += 4;
  while (head + tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, middle: after.slice(head, after.length - tail), tail };
}

export function applySplice(before: Uint8Array, { head, middle, tail }: Splice): Uint8Array {
  if (head + tail > before.length) throw new RangeError('the splice keeps more bytes than there are');
  const after = new Uint8Array(head + middle.length + tail);
  after.set(before.subarray(0, head));
  after.set(middle, head);
  after.set(before.subarray(before.length - tail), head + middle.length);
  return after;
}
