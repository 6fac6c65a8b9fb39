import type { ScriptError } from '../../engine/lab/match-types';
import type { Content } from '../../engine/mod/content';
import { app } from '../shell/app.svelte';
import type { CheckedMod, CheckReply, CheckRequest, Finding } from './check-messages';
import CheckWorker from './check.worker?worker';
import { addPiece } from './content-pieces';
import { keepUnchanged } from './keep-unchanged';

export interface CheckJob {
  sources: CheckedMod[];
  wantsDraft: boolean;
}

/** Keeps the draft and the lint findings up with the edits. One job runs at a time, on the latest files. */
export class Checker {
  /** Undefined while there are no unsaved edits, or none that loaded. */
  draft = $state.raw<Content>();
  /** Why the unsaved edits do not load. */
  fault = $state.raw<ScriptError | null>(null);
  findings = $state.raw<Finding[]>([]);
  isRunning = $state(false);

  #worker: Worker | undefined;
  #sent: CheckedMod[] = [];
  /** The worker's last draft. */
  #loaded: Content | undefined;
  #arriving: Partial<Content> = {};
  #timer: ReturnType<typeof setTimeout> | undefined;
  #isOutdated = false;

  /** `job` gives nothing if there is nothing to check. */
  constructor(private readonly job: () => CheckJob | undefined) {}

  schedule(delay: number): void {
    this.#isOutdated = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#run(), delay);
  }

  dropDraft(): void {
    this.draft = undefined;
    this.fault = null;
  }

  #run(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.isRunning || !this.#isOutdated) return;
    this.#isOutdated = false;
    const job = this.job();
    if (!job?.wantsDraft) this.dropDraft();
    if (job) this.#send(job);
    else this.findings = [];
  }

  #send({ sources, wantsDraft }: CheckJob): void {
    const mods = sources.map(({ root, files }) => {
      const sent = this.#sent.find((mod) => mod.root === root)?.files ?? {};
      const news = Object.entries(files).map(
        ([path, file]) => [path, sent[path] === file ? null : file] as const,
      );
      return { root, files: Object.fromEntries(news) };
    });
    this.#sent = sources;
    this.isRunning = true;
    (this.#worker ??= this.#startWorker()).postMessage({ mods, wantsDraft } satisfies CheckRequest);
  }

  #startWorker(): Worker {
    const worker = new CheckWorker();
    worker.onmessage = ({ data }: MessageEvent<CheckReply>) => {
      if ('findings' in data) {
        this.findings = data.findings;
        return this.#finish();
      }
      const shown = this.draft ?? app.content;
      if ('piece' in data) return addPiece(this.#arriving, data.piece, shown);
      const loaded = (this.#loaded = { ...this.#loaded, ...this.#arriving } as Content);
      this.#arriving = {};
      if (!this.job()?.wantsDraft) return;
      if (!data.fault) this.draft = this.#loaded = keepUnchanged(shown, loaded);
      this.fault = data.fault;
    };
    worker.onerror = () => this.#finish();
    return worker;
  }

  #finish(): void {
    this.isRunning = false;
    if (this.#timer === undefined) this.#run();
  }
}
