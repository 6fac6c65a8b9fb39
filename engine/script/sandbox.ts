import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { Script } from '../mod/content';
import { compileScript } from './compile-script';
import { Machine } from './machine';
import { giveBackMemory, takeMemory } from './memory-pool';
import { importedPath, resolveImport } from './resolve-import';
import { faultFrom, placeInStack, ScriptFault } from './script-fault';

const STACK_BYTES = 256 * 1024;
/** QuickJS polls once in this many jumps and calls. */
const POLL_INTERVAL = 10_000;
const POLLS_PER_CALL = 1000;
/** A long call notes its line once in this many polls, since a full heap leaves no room for an error with a stack. */
const POLLS_PER_NOTE = 8;
/** Each call into the engine may search the map, so they have a budget of their own. */
const HOST_CALLS_PER_CALL = 5000;

export interface SandboxOptions {
  wasm: WebAssembly.Module;
  scripts: Record<string, Script>;
  /** Our own modules, as JavaScript. */
  builtIns: Record<string, string>;
  /** The script to blame when no line of any is on the stack. */
  entry: string;
  /** Answers the guest's `__host(name, json)` with plain data. What it throws is thrown in the guest. */
  onCall: (name: string, json: string) => unknown;
  /**
   * Answers the guest's `__aside(work)`. Running `work` gives its text or throws a ScriptFault, and leaves the budget of
   * the call around it as it was. The asides of one call share a budget of their own, and none runs after that is broken.
   */
  onAside?: (work: () => string) => void;
}

/** What a call has used. */
interface Usage {
  polls: number;
  hostCalls: number;
  /** To the next poll. QuickJS holds it while the call runs. */
  countdown: number;
  notedStack: string;
}

const unused = (): Usage => ({ polls: 0, hostCalls: 0, countdown: POLL_INTERVAL, notedStack: '' });

/** One QuickJS machine with no files, network or clock. Every method throws a ScriptFault if the script fails. */
export class Sandbox {
  static #running: Sandbox | null = null;
  readonly #context: QuickJSContext;
  readonly #entry: string;
  readonly #memory: WebAssembly.Memory;
  readonly #words: Int32Array;
  readonly #pollCounter: number;
  #usage = unused();
  #asideUsage = unused();
  #loadFault: ScriptFault | null = null;

  static async create(options: SandboxOptions): Promise<Sandbox> {
    const memory = takeMemory();
    return new Sandbox(await Machine.create(options.wasm, memory), memory, options);
  }

  /** For a watchdog that has interrupted this thread: the line that a script is at. That script cannot go on afterwards. */
  static placeRunning(): { path: string; line: number } | null {
    const sandbox = Sandbox.#running;
    if (!sandbox) return null;
    sandbox.#context.runtime.removeInterruptHandler();
    return placeInStack(sandbox.#stack() || sandbox.#usage.notedStack);
  }

  private constructor(machine: Machine, memory: WebAssembly.Memory, options: SandboxOptions) {
    const { context } = machine;
    this.#context = context;
    this.#entry = options.entry;
    this.#memory = memory;
    this.#words = new Int32Array(memory.buffer);
    this.#pollCounter = this.#findPollCounter(machine.address / 4);
    context.runtime.setMaxStackSize(STACK_BYTES);
    context.runtime.setInterruptHandler(() => {
      const usage = this.#usage;
      if (++usage.polls > POLLS_PER_CALL) return true;
      if (usage.polls % POLLS_PER_NOTE === 0) usage.notedStack = this.#stack() || usage.notedStack;
      return false;
    });
    context.runtime.setModuleLoader(
      (path) => this.#source(path, options),
      (importer, specifier) => this.#resolve(importer, specifier, options),
    );
    machine.defineAnswerer('__host', (name, json) => {
      const usage = this.#usage;
      if (++usage.hostCalls > HOST_CALLS_PER_CALL) usage.polls = POLLS_PER_CALL;
      if (usage.polls >= POLLS_PER_CALL) throw new Error('interrupted');
      return options.onCall(name, json);
    });
    const aside = context.newFunction('aside', (work) => {
      if (this.#asideUsage.polls < POLLS_PER_CALL) options.onAside?.(() => this.#runAside(work));
    });
    context.setProp(context.global, '__aside', aside);
  }

  /** Hands its memory to the next sandbox. Nothing of it may be called afterwards. */
  release(): void {
    giveBackMemory(this.#memory);
  }

  /** Evaluates a built-in module, and gives its default export as a function from JSON to JSON. */
  load(name: string): (json: string) => string {
    const context = this.#context;
    const exports = this.#guarded(
      () => context.evalCode(`export { default } from '${name}';`, 'main', { type: 'module' }),
      unused(),
    );
    const entry = context.getProp(exports, 'default');
    return (json) =>
      context.newString(json).consume((argument) => {
        if (this.#asideUsage.polls < POLLS_PER_CALL) this.#asideUsage = unused();
        const result = this.#guarded(
          () => context.callFunction(entry, context.undefined, argument),
          unused(),
        );
        return result.consume((handle) => context.getString(handle));
      });
  }

  #runAside(work: QuickJSHandle): string {
    const context = this.#context;
    const [usage, countdown] = [this.#usage, this.#words[this.#pollCounter]];
    const aside = this.#asideUsage;
    // Like a call into the engine, so that endless asides end before the watchdog has to step in.
    if (++aside.hostCalls > HOST_CALLS_PER_CALL) aside.polls = POLLS_PER_CALL;
    try {
      return this.#guarded(() => context.callFunction(work, context.undefined), aside).consume((handle) =>
        context.getString(handle),
      );
    } finally {
      [Sandbox.#running, this.#usage, this.#words[this.#pollCounter]] = [this, usage, countdown];
    }
  }

  #guarded(run: () => VmCallResult<QuickJSHandle>, usage: Usage): QuickJSHandle {
    this.#usage = usage;
    this.#words[this.#pollCounter] = usage.countdown;
    let result: VmCallResult<QuickJSHandle>;
    Sandbox.#running = this;
    try {
      result = run();
    } catch (error) {
      // Some built-ins recurse past the guest's limit, into the host's.
      if (error instanceof RangeError) throw new ScriptFault(this.#entry, 1, 'stack overflow');
      throw error;
    } finally {
      Sandbox.#running = null;
    }
    usage.countdown = this.#words[this.#pollCounter];
    const ranTooLong = usage.polls >= POLLS_PER_CALL;
    if (!result.error && !ranTooLong) return result.value;
    if (this.#loadFault) throw this.#loadFault;
    this.#usage = unused();
    const thrown: unknown = result.error && this.#context.dump(result.error);
    // The sandbox may live on, as it does after an aside. Dumping a promise has freed it already.
    const handle = result.error ?? result.value;
    if (handle.alive) handle.dispose();
    throw faultFrom(
      thrown,
      this.#entry,
      ranTooLong ? 'it ran too long in one call; is there an endless loop?' : undefined,
      usage.notedStack,
    );
  }

  /** A new error's stack runs on through the frames of the call that is interrupted. Empty if the heap is full. */
  #stack(): string {
    const context = this.#context;
    const result = context.evalCode('try { null.x } catch (error) { error.stack }');
    const stack =
      !result.error && context.typeof(result.value) === 'string' ? context.getString(result.value) : '';
    result.dispose();
    return stack;
  }

  #resolve(importer: string, specifier: string, { scripts, builtIns }: SandboxOptions): string {
    if (Object.hasOwn(builtIns, specifier) && (specifier === 'waystead' || !Object.hasOwn(scripts, importer)))
      return specifier;
    const found = resolveImport(importer, specifier, scripts);
    if (found) return found;
    const blamed = Object.hasOwn(scripts, importer) ? importer : importedPath(importer, specifier);
    const line = Object.hasOwn(scripts, importer)
      ? scripts[importer].text.split(specifier)[0].split('\n').length
      : 1;
    this.#loadFault = new ScriptFault(blamed, line, `there is no script "${specifier}"`);
    throw this.#loadFault;
  }

  #source(path: string, { scripts, builtIns }: SandboxOptions): string {
    if (Object.hasOwn(builtIns, path)) return builtIns[path];
    try {
      return compileScript(path, scripts[path]);
    } catch (error) {
      if (error instanceof ScriptFault) this.#loadFault = error;
      throw error;
    }
  }

  /**
   * The countdown to the next poll carries over between calls, which would make a budget depend on earlier ones.
   * QuickJS has no call to reset it, so we find the one word of the context that it sets at each poll.
   */
  #findPollCounter(start: number): number {
    const context = this.#context;
    let found = -1;
    context.runtime.setInterruptHandler(() => {
      found = this.#words.subarray(start, start + 256).indexOf(POLL_INTERVAL);
      return true;
    });
    context.evalCode('for (;;);').dispose();
    if (found < 0) throw new Error('this build of QuickJS has no poll counter where the sandbox expects it');
    return start + found;
  }
}
