import { surveyContent } from '../../../engine/survey/content';
import { app } from '../../shell/app.svelte';
import type { Headway, Job, Reply, ResultOf } from './survey.worker';
import SurveyWorker from './survey.worker?worker';

/** A job that has run this long is given up for a newer one. A quicker one may finish, and be shown meanwhile. */
const PATIENCE_MILLISECONDS = 400;

/** Keeps the answer to the latest job, which a worker finds. */
export class Surveyor<Asked extends Job> {
  reply = $state.raw<Reply<ResultOf<Asked>>>();
  /** Whether `reply` is out of date. */
  isStale = $state(true);
  /** Of the job that runs, if it tells. */
  headway = $state.raw<Headway>();

  #worker: Worker | undefined;
  #isRunning = false;
  #isOutdated = false;
  #waiting: { job: Asked; transfer: Transferable[] } | undefined;
  #patience: ReturnType<typeof setTimeout> | undefined;

  /** The worker takes `transfer` away from the page. */
  ask(job: Asked, transfer: Transferable[] = []): void {
    this.outdate();
    this.#waiting = { job, transfer };
    if (!this.#isRunning) this.#startNext();
    else
      this.#patience ??= setTimeout(() => {
        this.dispose();
        this.#startNext();
      }, PATIENCE_MILLISECONDS);
  }

  /** Call when the question has changed, and the new one is not to be asked yet. */
  outdate(): void {
    this.isStale = this.#isOutdated = true;
    this.#waiting = undefined;
  }

  dispose(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#rest();
  }

  #rest(): void {
    clearTimeout(this.#patience);
    this.#patience = this.headway = undefined;
    this.#isRunning = false;
  }

  #startNext(): void {
    if (!this.#waiting) return;
    const { job, transfer } = this.#waiting;
    this.#waiting = undefined;
    this.#isRunning = true;
    this.#isOutdated = false;
    this.#worker ??= new SurveyWorker();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply<ResultOf<Asked>> | Headway>) => {
      if ('share' in data) this.headway = data;
      else this.#take(data);
    };
    this.#worker.onerror = () => {
      this.dispose();
      this.#take({ failure: 'The background worker stopped.' });
    };
    this.#worker.postMessage({ job, content: surveyContent(app.content) }, transfer);
  }

  #take(reply: Reply<ResultOf<Asked>>): void {
    this.reply = reply;
    this.isStale = this.#isOutdated;
    this.#rest();
    this.#startNext();
  }
}
