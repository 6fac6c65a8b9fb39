import type { Content, ModFiles } from '../../mod/content';
import { loadContent } from '../../mod/load-content';
import type { Input } from '../match-types';
import { modsAfter } from './mod-changes';

/** Enough to scrub across a few reloads without loading the mods again. */
const KEPT = 4;

/** The content of one game at each point of its log. */
export class Editions {
  /** By the latest reload, the least recently used first. */
  readonly #loaded = new Map<Input | undefined, Content>();

  /** `mods` are those that the game began with, and `content` is what they are after `inputs`. */
  constructor(
    readonly mods: ModFiles[],
    content: Content,
    inputs: readonly Input[],
  ) {
    this.#loaded.set(lastReload(inputs), content);
  }

  /** Throws an InputError if the mods do not load. */
  after(inputs: readonly Input[]): Content {
    const key = lastReload(inputs);
    const content = this.#loaded.get(key) ?? this.#load(inputs);
    this.#loaded.delete(key);
    this.#loaded.set(key, content);
    for (const old of [...this.#loaded.keys()].slice(0, -KEPT)) this.#loaded.delete(old);
    return content;
  }

  #load(inputs: readonly Input[]): Content {
    const content = loadContent(modsAfter(this.mods, inputs));
    // A script is compiled once for each object that holds it.
    for (const [path, script] of Object.entries([...this.#loaded.values()].at(-1)?.scripts ?? {})) {
      const fresh = Object.hasOwn(content.scripts, path) && content.scripts[path];
      if (fresh && fresh.text === script.text && fresh.file === script.file) content.scripts[path] = script;
    }
    return content;
  }
}

const lastReload = (inputs: readonly Input[]): Input | undefined =>
  inputs.findLast(({ kind }) => kind === 'reload');
