import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  type EmscriptenModuleLoader,
  type HostRefId,
  type JSContextPointer,
  newVariant,
  type QuickJSContext,
  type QuickJSEmscriptenModule,
  type QuickJSFFI,
  QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import { GuestValues } from './guest-values';

/** The library counts its own up from the lowest integer. */
const ANSWERER = 1 as HostRefId;

/** One instance of QuickJS, in a memory that never grows. */
export class Machine {
  readonly context: QuickJSContext;
  /** Of the context, in the memory. */
  readonly address: JSContextPointer;
  readonly #module: QuickJSEmscriptenModule;
  readonly #ffi: QuickJSFFI;

  static async create(wasmModule: WebAssembly.Module, wasmMemory: WebAssembly.Memory): Promise<Machine> {
    const load = await newVariant(variant, { wasmModule, wasmMemory }).importModuleLoader();
    const module = await (load as EmscriptenModuleLoader<QuickJSEmscriptenModule>)();
    return new Machine(module, new (await variant.importFFI())(module));
  }

  private constructor(module: QuickJSEmscriptenModule, ffi: QuickJSFFI) {
    this.#module = module;
    this.#ffi = ffi;
    this.context = new QuickJSWASMModule(module, ffi).newRuntime().newContext();
    this.address = (this.context as unknown as { ctx: { value: JSContextPointer } }).ctx.value;
  }

  /**
   * Gives the guest its one global function from two texts to plain data. What `answer` throws is thrown in the guest.
   * It goes below the library's handles, which would take a twelfth of a game.
   */
  defineAnswerer(name: string, answer: (first: string, second: string) => unknown): void {
    const { context, address } = this;
    const ffi = this.#ffi;
    const guest = new GuestValues(this.#module, ffi, address);
    const { callbacks } = this.#module;
    const { callFunction } = callbacks;
    callbacks.callFunction = (asyncify, from, self, count, values, id): ReturnType<typeof callFunction> => {
      if (id !== ANSWERER) return callFunction(asyncify, from, self, count, values, id);
      try {
        const first = guest.textOf(ffi.QTS_ArgvGetJSValueConstPointer(values, 0));
        return guest.copyIn(answer(first, guest.textOf(ffi.QTS_ArgvGetJSValueConstPointer(values, 1))));
      } catch (error) {
        return context.newError(error as Error).consume(({ value }) => ffi.QTS_Throw(address, value));
      }
    };
    const answerer = ffi.QTS_NewFunction(address, name, 2, false, ANSWERER);
    context
      .newString(name)
      .consume((key) => ffi.QTS_SetProp(address, context.global.value, key.value, answerer));
  }
}
