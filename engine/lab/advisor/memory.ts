import { minutes } from '../../sim/time';
import type { Advice } from './advice';
import type { Look } from './look';
import { Trends } from './trends';

/** Further back than this, the advisor needs a few minutes after a rewind to know what lasts. */
const MAX_LOOKS = 600;
const MAX_EPISODES = 2000;
/** What is over sooner than this mended by itself, and is no alert. */
const LEAST_ALERT = minutes(2);

/** A stretch of time in which one piece of advice held, in the words that it began with. */
export interface Episode extends Advice {
  player: number;
  time: number;
  lastSeen: number;
}

/** All that an advisor has seen of one run of a game. It outlasts rewinds, and has a bounded size. */
export class AdvisorMemory {
  constructor(
    readonly trends = new Trends(),
    /** Oldest first, as are the episodes. */
    readonly looks: { time: number; players: Look[] }[] = [],
    readonly episodes: Episode[] = [],
  ) {}

  /** What it knew at a time. */
  until(tick: number): AdvisorMemory {
    const isPast = ({ time }: { time: number }): boolean => time <= tick;
    return new AdvisorMemory(
      new Trends(this.trends.samples.filter(isPast)),
      this.looks.filter(isPast),
      this.episodes.filter(isPast).map((past) => ({ ...past, lastSeen: Math.min(past.lastSeen, tick) })),
    );
  }

  /** The episodes that lasted. */
  get alerts(): Episode[] {
    return this.episodes.filter(({ time, lastSeen }) => lastSeen - time >= LEAST_ALERT);
  }

  addLooks(time: number, players: Look[]): void {
    if (this.looks.push({ time, players }) > MAX_LOOKS) this.looks.shift();
  }

  /** Advice that comes back within `patience` ticks goes on with its episode, so that a flicker is one alert. */
  addAdvice(time: number, player: number, advice: Advice[], patience: number): void {
    const open = this.episodes.filter((past) => past.player === player && time - past.lastSeen <= patience);
    for (const each of advice) {
      const known = open.find((past) => past.kind === each.kind && past.root === each.root);
      if (known) known.lastSeen = time;
      else open.push({ ...each, player, time, lastSeen: time });
    }
    this.episodes.push(...open.filter((episode) => episode.time === time));
    this.episodes.splice(0, this.episodes.length - MAX_EPISODES);
  }
}
