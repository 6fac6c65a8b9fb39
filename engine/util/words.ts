/** Such as "1 game" or "2 games". */
export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** Such as "1, 2 and 3". */
export const listed = (items: readonly (string | number)[]): string =>
  new Intl.ListFormat('en-GB').format(items.map(String));

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "75:09". */
export const minutesAndSeconds = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const formatSize = (bytes: number): string =>
  bytes < 2 ** 20 ? `${Math.ceil(bytes / 2 ** 10)} kB` : `${(bytes / 2 ** 20).toFixed(1)} MB`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
