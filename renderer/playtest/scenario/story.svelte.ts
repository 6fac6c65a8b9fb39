import type { CueView, MessageView, ScenarioView } from '../../../engine/lab/scenario/view-types';
import { app } from '../../shell/app.svelte';
import { showError } from '../../ui/toasts.svelte';
import type { Game } from '../game.svelte';
import { playtest } from '../playtest.svelte';
import { play } from '../sound/cues';
import { sound } from '../sound/speaker';

const MOST_ASIDES = 2;

/** Long enough for a slow reader. */
const readingMilliseconds = ({ text }: MessageView): number => 5000 + 70 * text.length;

/** Tells a scenario's cues in turn, and holds the game while a message waits to be read. */
export class Story {
  view = $state.raw<ScenarioView>();
  /** Its head is the message that is being read. */
  #waiting = $state.raw<CueView[]>([]);
  /** Messages that do not pause the game, and go away by themselves. */
  asides = $state.raw<MessageView[]>([]);
  /** Settles once a win is in its campaign's profile. */
  recorded: Promise<void> = Promise.resolve();
  /** The number of the last cue taken. Unknown for a game that is joined midway, whose past is not told again. */
  #taken: number | undefined;
  #resumes = false;

  get message(): MessageView | undefined {
    const cue = this.#waiting.at(0);
    return cue?.kind === 'message' ? cue : undefined;
  }

  get hasMore(): boolean {
    return this.#waiting.slice(1).some((cue) => cue.kind === 'message' && cue.pause);
  }

  tellFromTheStart(): void {
    this.#taken = 0;
  }

  take(game: Game, view: ScenarioView): void {
    const [before, taken] = [this.view, this.#taken];
    this.view = view;
    this.#taken = view.cues.at(-1)?.number ?? 0;
    if (view.outcome && !before?.outcome) this.#end(game, view);
    if (game.timeline.isJumping || taken === undefined) {
      this.#waiting = this.asides = [];
      return;
    }
    if (
      view.objectives.some(({ state }, at) => state === 'done' && before?.objectives.at(at)?.state === 'open')
    )
      play(game.content, 'gain');
    const fresh = view.cues.filter(({ number }) => number > taken);
    if (fresh.length === 0) return;
    const isReading = this.message !== undefined;
    this.#waiting = [...this.#waiting, ...fresh];
    if (isReading) return;
    this.#resumes = !playtest.paused;
    this.#tell(game);
  }

  /** Closes the message that is being read. */
  next(game: Game): void {
    this.#waiting = this.#waiting.slice(1);
    this.#tell(game);
    if (!this.message && this.#resumes) playtest.setSpeed(playtest.speed).catch(showError);
  }

  dismiss(aside: MessageView): void {
    this.asides = this.asides.filter((other) => other !== aside);
  }

  #tell(game: Game): void {
    for (const cue of this.#waiting) {
      if (cue.kind === 'sound') {
        const entry = game.content.sounds.find(({ id }) => id === cue.sound);
        if (entry) void sound(game.content, entry);
      } else if (cue.node !== null) game.onFocus?.(cue.node);
      if (cue.kind === 'message' && cue.pause) {
        if (!playtest.paused) playtest.setSpeed(playtest.speed, true).catch(showError);
        return;
      }
      if (cue.kind === 'message') {
        this.asides = [...this.asides, cue].slice(-MOST_ASIDES);
        setTimeout(() => this.dismiss(cue), readingMilliseconds(cue));
      }
      this.#waiting = this.#waiting.slice(1);
    }
  }

  #end({ setup }: Game, { id, outcome }: ScenarioView): void {
    if (outcome?.result !== 'won' || setup.scenario?.campaign === undefined) return;
    this.recorded = app.host
      .recordWin(setup.scenario.campaign, id, setup.scenario.difficulty, outcome)
      .catch(showError);
  }
}
