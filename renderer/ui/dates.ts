const UNITS = [
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

/** Such as "5 minutes ago". */
export function ageOf(moment: number): string {
  const seconds = (Date.now() - moment) / 1000;
  const unit = UNITS.find(([, length]) => seconds >= length);
  if (!unit) return 'just now';
  return new Intl.RelativeTimeFormat('en').format(-Math.floor(seconds / unit[1]), unit[0]);
}

/** Such as "4 Jan, 09:05", with the year if it is not this one. */
export function dateOf(moment: number, precision: 'minute' | 'second' = 'minute'): string {
  const date = new Date(moment);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  const day = date.toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year });
  return `${day}, ${date.toLocaleTimeString('en-GB', { timeStyle: precision === 'second' ? 'medium' : 'short' })}`;
}
