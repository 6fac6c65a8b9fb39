import type { Speed } from '../../engine/host/playtest/api';
import { TICKS_PER_SECOND } from '../../engine/sim/time';

/** Such as 1:05:09. */
export function clockText(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  const twoDigits = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

export function speedText(speed: Speed): string {
  if (speed === 'top') return 'Top';
  // The menu needs these at the start, and the first use of a locale takes long.
  if (speed < 1000 && Number.isInteger(speed)) return `${speed}×`;
  return `${speed.toLocaleString('en', { maximumFractionDigits: speed < 10 ? 1 : 0 })}×`;
}
