/** Ordered so that the first few differ most, in lightness too, under every kind of colour blindness. */
export const PLAYER_COLORS = [
  '#2f6fd0',
  '#d9482b',
  '#f2cf3a',
  '#f1ece0',
  '#35303c',
  '#62c6ee',
  '#cf6fae',
  '#12876f',
  '#f0962e',
  '#54308f',
  '#7c2431',
  '#9be3bd',
  '#b6a2f2',
  '#8a6a2c',
  '#f6b4a6',
  '#7d8a96',
] as const;
