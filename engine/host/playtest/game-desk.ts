import { changesBetween } from '../../lab/history/mod-changes';
import type { Timeline } from '../../lab/history/timeline';
import type { ReloadResult } from '../../lab/history/timeline-types';
import { answer, type Question } from '../../lab/inspect/questions';
import type { Content, ModFiles } from '../../mod/content';
import type { Command, Refusal } from '../../sim/commands/command';
import { Trial } from '../watchdog/protocol';
import type { RunCurves, SavedPart } from './api';
import type { Capture, FromPlaytest, Request } from './messages';

/** Runs work whose hanging is no player's fault. */
export type Tentatively = <Result>(trial: Trial, work: () => Promise<Result>) => Promise<Result>;

/** Serves the requests that read or change a timeline at its playhead. */
export class GameDesk {
  /** The saved mods that the game last took. */
  #saved: ModFiles[];
  #compared: { content?: Content; saved?: ModFiles[]; differs: boolean } = { differs: false };

  constructor(
    private readonly timeline: Timeline,
    private readonly send: (message: FromPlaytest) => void,
    private readonly tentatively: Tentatively,
  ) {
    this.#saved = timeline.mods;
  }

  /** As it is before a reload, or on another run. */
  get differsFromSaved(): boolean {
    const { content } = this.timeline.match.game.rules;
    const saved = this.#saved;
    if (content !== this.#compared.content || saved !== this.#compared.saved)
      this.#compared = { content, saved, differs: changesBetween(this.timeline.mods, saved).length > 0 };
    return this.#compared.differs;
  }

  async serve(request: Exclude<Request, { type: 'jump' | 'cancelJump' }>): Promise<unknown> {
    const { timeline } = this;
    switch (request.type) {
      case 'command':
        return this.#command(...request.values);
      case 'ask':
        return this.#answer(...request.values);
      case 'capture':
        return this.#capture(...request.values);
      case 'reload':
        return this.#reload(...request.values);
      case 'seat':
        return timeline.seat(...request.values);
      case 'branch':
        return timeline.branch();
      case 'removeRun':
        timeline.remove(...request.values);
        return this.send({ type: 'runs', logs: timeline.logs() });
      case 'curves':
        return timeline.runs.map(({ log, records }): RunCurves => ({
          run: log.id,
          players: timeline.match.seats.map((_, player) => records.trends.figures(player)),
        }));
    }
  }

  #command(player: number, commands: Command[]): Refusal {
    let refusal: Refusal = null;
    for (const command of commands) refusal ??= this.timeline.command(player, command);
    return refusal;
  }

  /** A question that was meant for the game before this one must not end it. */
  async #answer(question: Question): Promise<unknown> {
    const { timeline } = this;
    const { match, run } = timeline;
    try {
      return await answer(
        { match, records: run.records, matchAt: (tick) => timeline.matchAt(tick) },
        question,
      );
    } catch (error) {
      console.error(error);
      return undefined;
    }
  }

  async #capture(part: SavedPart): Promise<Capture> {
    const { match, run } = this.timeline;
    const isAhead = part === 'run' && match.time < run.log.end;
    const moment = (isAhead ? await this.timeline.matchAt(run.log.end) : match).moment();
    return { moment, records: run.records.until(moment.time).toData() };
  }

  async #reload(mods: ModFiles[], always: boolean): Promise<ReloadResult> {
    const result = await this.tentatively(Trial.reload, () =>
      this.timeline.reload(mods, always ? undefined : this.#saved),
    );
    if (result.outcome === 'applied' || result.outcome === 'unchanged') this.#saved = mods;
    return result;
  }
}
