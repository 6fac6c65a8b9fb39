import type { Decision } from '../../script/decisions';
import { Advisor } from '../advisor/advisor';
import { AdvisorMemory, type Episode } from '../advisor/memory';
import { Trends } from '../advisor/trends';
import type { Match } from '../match';
import { DecisionLog } from './decision-log';
import { watchDraws } from './fighter';
import type { RecordsData } from './records-schema';

/** A save holds this many of the advisor's latest looks. */
const SAVED_LOOKS = 60;

/**
 * What watchers keep of one run of a game: trends, advice and decisions. None of it is part of the game.
 * A rewind drops nothing, since the same things will happen again. Where the past is changed, go on with `until`.
 */
export class Records {
  /** Told of every decision, also of those that are known already. */
  onDecision: ((decision: Decision) => void) | null = null;
  #log = new DecisionLog();
  #memory = new AdvisorMemory();
  /** The last tick whose decisions were in the log when the match was attached. */
  #known = -1;
  #attached: { match: Match; advisor: Advisor } | null = null;

  constructor(saved?: RecordsData) {
    if (!saved) return;
    const looks = saved.looks.map(({ time, players }) => ({
      time,
      players: players.map(({ stock, lacks, jams }) => ({
        stock,
        lacks: new Map(lacks),
        jams: new Set(jams),
      })),
    }));
    const episodes = saved.episodes.map((episode) => ({ ...episode }));
    this.#memory = new AdvisorMemory(new Trends([...saved.samples]), looks, episodes);
    this.#log = new DecisionLog([...saved.headlines]);
    this.#known = saved.known;
  }

  /** For each new match of the run, before it plays on. */
  attach(match: Match): void {
    this.#known = this.#reach;
    // Records that began in the middle of a game begin again when it is rewound past that.
    if (match.time < (this.trends.samples.at(0)?.time ?? 0))
      [this.#log, this.#memory, this.#known] = [new DecisionLog(), new AdvisorMemory(), -1];
    this.#attached = { match, advisor: new Advisor(match.game, this.#memory) };
    watchDraws(match.game);
    match.onDecision = (decision): void => {
      if (decision.time > this.#known) this.#log.add(decision);
      this.onDecision?.(decision);
    };
  }

  get advisor(): Advisor {
    if (!this.#attached) throw new Error('the records follow no match');
    return this.#attached.advisor;
  }

  get log(): DecisionLog {
    return this.#log;
  }

  get trends(): Trends {
    return this.#memory.trends;
  }

  /** Oldest first. */
  get alerts(): readonly Episode[] {
    return this.#memory.alerts;
  }

  /** The tick at which whoever runs the match should stop and call `observe`. */
  get due(): number {
    return this.advisor.due;
  }

  observe(): void {
    this.advisor.observe();
  }

  /** A copy that ends at a tick, and follows no match yet. */
  until(tick: number): Records {
    const copy = new Records();
    copy.#log = this.#log.until(tick);
    copy.#memory = this.#memory.until(tick);
    copy.#known = Math.min(tick, this.#reach);
    return copy;
  }

  toData(): RecordsData {
    const { trends, looks, episodes } = this.#memory;
    return {
      known: this.#reach,
      samples: [...trends.samples],
      looks: looks.slice(-SAVED_LOOKS).map(({ time, players }) => ({
        time,
        players: players.map(({ stock, lacks, jams }) => ({ stock, lacks: [...lacks], jams: [...jams] })),
      })),
      episodes: episodes.map((episode) => ({ ...episode })),
      headlines: [...this.#log.headlines],
    };
  }

  get #reach(): number {
    return Math.max(this.#known, this.#attached?.match.time ?? -1);
  }
}
