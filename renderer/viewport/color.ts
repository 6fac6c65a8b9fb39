/** Red, green and blue from 0 to 1. The view lights and blends colours as they are written, in sRGB. */
export type Rgb = readonly [number, number, number];

export const WHITE: Rgb = [1, 1, 1];

/** Of a plot, a path or an outline that the rules refuse. */
export const REFUSED_COLOR = '#e2573a';

export function rgbOf(color: string): Rgb {
  const value = parseInt(color.slice(1), 16);
  return [(value >> 16) / 255, ((value >> 8) & 255) / 255, (value & 255) / 255];
}

export function mixRgb(from: Rgb, to: Rgb, share: number): Rgb {
  const mix = (channel: number): number => from[channel] + (to[channel] - from[channel]) * share;
  return [mix(0), mix(1), mix(2)];
}

export function bytesOf([red, green, blue]: Rgb): Rgb {
  return [Math.round(red * 255), Math.round(green * 255), Math.round(blue * 255)];
}
