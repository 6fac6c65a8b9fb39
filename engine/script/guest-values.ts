import type {
  JSContextPointer,
  JSValueConstPointer,
  JSValuePointer,
  OwnedHeapCharPointer,
  QuickJSEmscriptenModule,
  QuickJSFFI,
} from 'quickjs-emscripten-core';

/** For each UTF-16 unit. */
const MOST_BYTES = 3;
/** Short texts and small counts are made once, up to this many of each. */
const MOST_KEPT = 2048;
const LONGEST_KEPT = 64;
/** QuickJS does not say if setting a property failed. None can have, if this much is free afterwards. */
const SPARE_BYTES = 128 * 1024;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** Carries values into a guest, and texts out of it. Building them in place is far faster than the guest's `JSON.parse`. */
export class GuestValues {
  readonly #texts = new Map<string, JSValuePointer>();
  readonly #counts = new Int32Array(MOST_KEPT);

  constructor(
    private readonly module: QuickJSEmscriptenModule,
    private readonly ffi: QuickJSFFI,
    private readonly context: JSContextPointer,
  ) {}

  /** What the value would be after a trip through JSON. The caller owns it. */
  copyIn(value: unknown): JSValuePointer {
    const { ffi, context, module } = this;
    const kept = this.#kept(value);
    const copy = kept ? ffi.QTS_DupValuePointer(context, kept) : this.#make(value);
    const spare = module._malloc(SPARE_BYTES);
    if (spare === 0) ffi.QTS_FreeValuePointer(context, orOutOfMemory(copy));
    module._free(orOutOfMemory(spare));
    return copy;
  }

  textOf(value: JSValueConstPointer): string {
    const bytes = this.module.HEAPU8;
    const start = orOutOfMemory(this.ffi.QTS_GetString(this.context, value));
    const text = decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
    this.ffi.QTS_FreeCString(this.context, start);
    return text;
  }

  /** A value that is never freed, or 0 if it has to be made. */
  #kept(value: unknown): JSValuePointer | JSValueConstPointer | 0 {
    const { ffi } = this;
    if (typeof value === 'number') {
      if (value >>> 0 === value && value < MOST_KEPT)
        return (this.#counts[value] ||= ffi.QTS_NewFloat64(this.context, value | 0)) as JSValuePointer;
      return Number.isFinite(value) ? 0 : ffi.QTS_GetNull();
    }
    if (typeof value === 'string') return this.#texts.get(value) ?? this.#keep(value);
    if (typeof value === 'boolean') return value ? ffi.QTS_GetTrue() : ffi.QTS_GetFalse();
    return value === null || value === undefined ? ffi.QTS_GetNull() : 0;
  }

  #keep(text: string): JSValuePointer | 0 {
    if (text.length > LONGEST_KEPT || this.#texts.size >= MOST_KEPT) return 0;
    const made = this.#newText(text);
    this.#texts.set(text, made);
    return made;
  }

  #make(value: unknown): JSValuePointer {
    const { ffi, context } = this;
    if (typeof value === 'number') return ffi.QTS_NewFloat64(context, value);
    if (typeof value === 'string') return this.#newText(value);
    if (Array.isArray(value)) {
      const array = ffi.QTS_NewArray(context);
      for (let index = 0; index < value.length; index++) this.#set(array, index, value[index]);
      return array;
    }
    const object = ffi.QTS_NewObject(context);
    const fields = value as Record<string, unknown>;
    for (const key of Object.keys(fields)) {
      const field = fields[key];
      if (field !== undefined) this.#set(object, key, field);
    }
    return object;
  }

  #set(target: JSValuePointer, key: string | number, value: unknown): void {
    const { ffi, context } = this;
    const keptKey = this.#kept(key);
    const keptValue = this.#kept(value);
    const name = keptKey || this.#make(key);
    const content = keptValue || this.#make(value);
    ffi.QTS_SetProp(context, target, name, content);
    if (!keptKey) ffi.QTS_FreeValuePointer(context, name as JSValuePointer);
    if (!keptValue) ffi.QTS_FreeValuePointer(context, content as JSValuePointer);
  }

  #newText(text: string): JSValuePointer {
    const { module } = this;
    const room = text.length * MOST_BYTES;
    const start = orOutOfMemory(module._malloc(room + 1) as OwnedHeapCharPointer);
    const { written } = encoder.encodeInto(text, module.HEAPU8.subarray(start, start + room));
    module.HEAPU8[start + written] = 0;
    const value = this.ffi.QTS_NewString(this.context, start);
    module._free(start);
    return value;
  }
}

function orOutOfMemory<Pointer extends number>(pointer: Pointer): Pointer {
  if (pointer === 0) throw new Error('out of memory');
  return pointer;
}
