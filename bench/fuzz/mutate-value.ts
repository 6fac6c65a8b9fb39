import type { Dice } from './dice';

const NUMBERS = [
  0,
  -1,
  1,
  2,
  0.5,
  1e-9,
  17,
  64,
  255,
  256,
  1023,
  1025,
  65_536,
  1e6,
  2 ** 31,
  2 ** 53,
  -1e9,
  1e308,
];

/** Names that every object has, paths that lead elsewhere, and texts that are hard to print. */
export const ODD_WORDS = [
  ...['', ' ', '__proto__', 'constructor', 'toString', 'length', 'like', '*', 'a|b', '|', '{a}', '$&', '-1'],
  ...['..', '../a', '/a', 'a/', 'C:\\a', 'CON', 'a\0b', 'a\nb', '\ud800', 'İß😀', 'a'.repeat(5000)],
];

type Holder = Record<string, unknown>;

interface Slot {
  holder: Holder;
  key: string;
}

const isLayer = (value: unknown): value is Int16Array => ArrayBuffer.isView(value);

function slotsIn(holder: Holder, slots: Slot[] = []): Slot[] {
  for (const [key, value] of Object.entries(holder)) {
    slots.push({ holder, key });
    if (typeof value === 'object' && value && !isLayer(value)) slotsIn(value as Holder, slots);
  }
  return slots;
}

/** Plain assignment would take "__proto__" for the prototype. */
const put = (holder: Holder, key: string, value: unknown): unknown =>
  Object.defineProperty(holder, key, { value, enumerable: true, writable: true, configurable: true });

/** Changes one place in parsed JSON or CBOR, mostly to something that a schema could let through. */
export function mutateValue(root: unknown, dice: Dice): unknown {
  const top = { root };
  const slots = slotsIn(top);
  const { holder, key } = dice.pick(slots);
  const old = holder[key];
  const valueAt = (slot: Slot): unknown => slot.holder[slot.key];
  const borrow = (fits: (slot: Slot) => boolean): unknown =>
    structuredClone(valueAt(dice.pick(slots.filter(fits))));
  const word = (): string => (dice.oneIn(2) ? dice.pick(ODD_WORDS) : dice.pick(slots).key);
  const set = (value: unknown): unknown => put(holder, key, value);
  const remove = (): unknown =>
    Array.isArray(holder) ? holder.splice(Number(key), 1) : Reflect.deleteProperty(holder, key);

  const ofItsKind = (): unknown => {
    if (typeof old === 'number') return dice.oneIn(4) ? old + dice.pick([-1, 1]) : dice.pick(NUMBERS);
    if (typeof old === 'boolean') return !old;
    if (typeof old === 'string') {
      const at = dice.below(old.length);
      return dice.oneIn(3) ? old.slice(0, at) + word() + old.slice(at + 1) : word();
    }
    if (isLayer(old))
      return dice.oneIn(3) ? old.slice(1) : old.fill(dice.pick(NUMBERS), dice.below(old.length));
    if (Array.isArray(old))
      return Array.from({ length: dice.pick([0, 1, 17, 300]) }, () => old[0] as unknown);
    return {};
  };
  const changeInKind = (): unknown => set(ofItsKind());
  dice.pick([
    changeInKind,
    changeInKind,
    changeInKind,
    changeInKind,
    remove,
    () => set(borrow((slot) => typeof valueAt(slot) === typeof old)),
    () => set(borrow((slot) => slot.key === key)),
    () => set(dice.pick([null, false, 0, '', [], {}, [[]], [null], [old]])),
    () => set(Array.from({ length: dice.pick([3, 70]) }).reduce((inner) => [inner], old)),
    () => Array.isArray(holder) || put(holder, word(), structuredClone(old)),
    () => Array.isArray(holder) || (remove(), put(holder, word(), old)),
  ])();
  return top.root ?? null;
}
