import type { Dice } from './dice';

const EXTREMES = [
  0,
  1,
  2,
  0x7f,
  0x80,
  0xff,
  0x100,
  0x401,
  0x7fff,
  0x8000,
  0xffff,
  0x10000,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 32 - 1,
];
const HEADER_SIZE = 64;

/** Sizes and counts stand at a file's start, and a zip's directory at its end. */
function placeIn({ length }: Uint8Array, dice: Dice): number {
  const near = dice.below(Math.min(length, HEADER_SIZE));
  return dice.pick([near, Math.max(0, length - 1 - near), dice.below(length), dice.below(length)]);
}

/** One change that knows nothing of the format. */
export function mutateBytes(bytes: Uint8Array, dice: Dice): Uint8Array {
  const at = placeIn(bytes, dice);
  const span = 1 + dice.below(dice.pick([2, 8, 200]));
  const splice = (removed: number, added: Uint8Array | number[]): Uint8Array =>
    new Uint8Array(Buffer.concat([bytes.subarray(0, at), Buffer.from(added), bytes.subarray(at + removed)]));
  const overwrite = (added: Uint8Array | number[]): Uint8Array => splice(added.length, added);
  const extreme = (): Uint8Array => {
    const word = Buffer.from(Uint32Array.of(dice.pick(EXTREMES)).buffer).subarray(0, dice.pick([1, 2, 4]));
    return overwrite(dice.oneIn(3) ? word.reverse() : word);
  };
  return dice.pick([
    extreme,
    extreme,
    extreme,
    () => overwrite([bytes[at] ^ (1 << dice.below(8))]),
    () => overwrite([bytes[at] + dice.pick([-1, 1])]),
    () => overwrite(Array.from({ length: span }, () => dice.below(256))),
    () => overwrite(bytes.subarray(dice.below(bytes.length)).subarray(0, span)),
    () => splice(span, []),
    () => splice(0, bytes.subarray(at, at + span)),
    () => bytes.slice(0, at),
  ])();
}
