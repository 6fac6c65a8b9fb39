import type { Timeline } from '../../lab/history/timeline';
import type { Match } from '../../lab/match';
import type { MatchLog, ScriptError } from '../../lab/match-types';
import type { Content } from '../../mod/content';
import { TICKS_PER_SECOND } from '../../sim/time';
import type { PlaytestReport, TimelineStatus } from './api';

const MAX_LOGS = 1000;

/** Makes a function that passes a list on only if it differs from the last. */
function unlessRepeated(): <Item>(list: Item[]) => Item[] | undefined {
  let last = '';
  return (list) => {
    const before = last;
    last = JSON.stringify(list);
    return last === before ? undefined : list;
  };
}

/** Gathers what has happened since the last report. */
export class Reporter {
  /** When the last report was made, in milliseconds. */
  madeAt = 0;
  #time: number;
  #logs: MatchLog[] = [];
  #errors: ScriptError[] = [];
  #rewoundTo: number | undefined;
  readonly #newMarkers = unlessRepeated();
  readonly #newAlerts = unlessRepeated();

  /** `content` is the one that the page has. */
  constructor(
    private readonly timeline: Timeline,
    private content: Content | undefined,
  ) {
    this.#time = timeline.match.time;
  }

  readonly onError = (error: ScriptError): void => void this.#errors.push(error);

  readonly onMatch = (match: Match, old: Match): void => {
    this.#logs = [...this.#logs, ...old.logs].slice(-MAX_LOGS);
    if (match.time < old.time) this.forgetAfter(match.time);
  };

  /** What was told of later ticks has not happened, or is about to be told again. */
  forgetAfter(tick: number): void {
    this.#rewoundTo = Math.min(tick, this.#rewoundTo ?? tick);
    this.#logs = this.#logs.filter(({ time }) => time <= tick);
  }

  report(isPlaying: boolean, status: Pick<TimelineStatus, 'jump' | 'differsFromSaved'>): PlaytestReport {
    const { timeline } = this;
    const { match, catchUp } = timeline;
    const players = match.report();
    timeline.playhead.tellErrors();
    const now = performance.now();
    const speed = ((match.time - this.#time) / TICKS_PER_SECOND / (now - this.madeAt)) * 1000;
    const { content } = match.game.rules;
    const report: PlaytestReport = {
      time: match.time,
      actualSpeed: isPlaying ? Math.max(0, speed) : 0,
      players,
      winner: match.winner,
      errors: this.#errors.splice(0),
      logs: [...this.#logs.splice(0), ...match.logs.splice(0)],
      alerts: this.#newAlerts(timeline.run.chronicle.alertsAt(match.time)),
      rewoundTo: this.#rewoundTo,
      seats: match.seats,
      scenario: match.scenarioView(),
      content: content === this.content ? undefined : content,
      timeline: {
        ...status,
        run: timeline.run.log.id,
        runs: timeline.summaries(),
        markers: this.#newMarkers(timeline.markers()),
        start: timeline.startOf(timeline.run),
        pastPlayed: catchUp && !catchUp.isExact ? catchUp.time : null,
        pastProblem: timeline.pastProblem,
      },
    };
    [this.madeAt, this.#time, this.#rewoundTo] = [now, match.time, undefined];
    this.content = content;
    return report;
  }
}
