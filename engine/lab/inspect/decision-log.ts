import type { Decision } from '../../script/decisions';

export const MAX_HEADLINES = 50_000;
export const MAX_DETAILED = 2000;

/** A decision without its details, which a replay of its tick gives back. */
export type Headline = Pick<Decision, 'time' | 'player' | 'behaviour' | 'summary' | 'node' | 'blocker'>;

export interface DecisionFilter {
  player?: number;
  behaviour?: string;
  /** Words that must all occur, in any order and letter case. */
  text?: string;
  node?: number;
  limit: number;
}

export interface FoundDecisions {
  /** Newest first. */
  headlines: Headline[];
  total: number;
  /** All that occur in the log. */
  behaviours: string[];
}

const headlineOf = ({ time, player, behaviour, summary, node, blocker }: Headline): Headline => ({
  time,
  player,
  behaviour,
  summary,
  node,
  blocker,
});

const isSameNews = (one: Headline, other: Headline): boolean =>
  one.summary === other.summary && one.node === other.node && one.blocker === other.blocker;

export const isSameDecision = (one: Headline, other: Headline): boolean =>
  one.time === other.time &&
  one.player === other.player &&
  one.behaviour === other.behaviour &&
  isSameNews(one, other);

const speakerOf = ({ player, behaviour }: Headline): string => `${player} ${behaviour}`;

/** The AIs' decisions, oldest first. Only the latest keep their details, and the oldest of all are dropped. */
export class DecisionLog {
  readonly #lastSaid: Map<string, Headline>;

  constructor(
    readonly headlines: Headline[] = [],
    readonly detailed: Decision[] = [],
  ) {
    this.#lastSaid = new Map(headlines.map((headline) => [speakerOf(headline), headline]));
  }

  /** A behaviour that only repeats itself is left out. */
  add(decision: Decision): void {
    const last = this.#lastSaid.get(speakerOf(decision));
    if (last && isSameNews(last, decision)) return;
    const headline = headlineOf(decision);
    this.#lastSaid.set(speakerOf(decision), headline);
    // A tenth goes at once, since moving so long a list for each would be slow.
    if (this.headlines.push(headline) > MAX_HEADLINES) this.headlines.splice(0, MAX_HEADLINES / 10);
    if (this.detailed.push(decision) > MAX_DETAILED) this.detailed.shift();
  }

  until(tick: number): DecisionLog {
    const isPast = ({ time }: Headline): boolean => time <= tick;
    return new DecisionLog(this.headlines.filter(isPast), this.detailed.filter(isPast));
  }

  find({ player, behaviour, text = '', node, limit }: DecisionFilter): FoundDecisions {
    const words = text.toLowerCase().split(/\s+/).filter(Boolean);
    const says = (headline: Headline): boolean => {
      const said = `${headline.behaviour} ${headline.summary} ${headline.blocker ?? ''}`.toLowerCase();
      return words.every((word) => said.includes(word));
    };
    const found = this.headlines.filter(
      (headline) =>
        (player === undefined || headline.player === player) &&
        (behaviour === undefined || headline.behaviour === behaviour) &&
        (node === undefined || headline.node === node) &&
        (words.length === 0 || says(headline)),
    );
    return {
      headlines: found.slice(Math.max(0, found.length - limit)).reverse(),
      total: found.length,
      behaviours: [...new Set([...this.#lastSaid.values()].map((last) => last.behaviour))].sort(),
    };
  }
}
