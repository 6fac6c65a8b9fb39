import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import type { BrowserWindow, Rectangle } from 'electron';

const FORMAT = 1;
const FIRST_SIZE = { width: 1400, height: 880 };

export interface WindowPlace {
  bounds: Rectangle;
  maximized: boolean;
}

/** Nothing, if the file is missing, damaged or of another format. */
export function readPlace(file: string): WindowPlace | undefined {
  try {
    const { format, bounds, maximized } = JSON.parse(readFileSync(file, 'utf8')) as WindowPlace & {
      format: unknown;
    };
    const isSound = [bounds.x, bounds.y, bounds.width, bounds.height].every(Number.isInteger);
    return format === FORMAT && isSound ? { bounds, maximized: maximized === true } : undefined;
  } catch {
    return undefined;
  }
}

/** Not `writeFileSafely`, since the app ends without waiting. A write that fails leaves the old place. */
export function writePlace(file: string, place: WindowPlace): void {
  writeFileSync(`${file}.tmp`, JSON.stringify({ format: FORMAT, ...place }));
  renameSync(`${file}.tmp`, file);
}

function overlap(a: Rectangle, b: Rectangle): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Wholly on the screen that showed most of it, or else in the middle of the first, which is the primary one. */
export function fitToScreens(last: Rectangle | undefined, screens: Rectangle[]): Rectangle {
  const shown = (screen: Rectangle): number => (last ? overlap(last, screen) : 0);
  const screen = screens.reduce((best, next) => (shown(next) > shown(best) ? next : best));
  const width = Math.min((last ?? FIRST_SIZE).width, screen.width);
  const height = Math.min((last ?? FIRST_SIZE).height, screen.height);
  const offset = (axis: 'x' | 'y', room: number): number =>
    last && shown(screen) > 0 ? Math.max(0, Math.min(last[axis] - screen[axis], room)) : Math.floor(room / 2);
  return {
    x: screen.x + offset('x', screen.width - width),
    y: screen.y + offset('y', screen.height - height),
    width,
    height,
  };
}

export function rememberPlace(window: BrowserWindow, file: string): void {
  const placeNow = (): WindowPlace => ({ bounds: window.getNormalBounds(), maximized: window.isMaximized() });
  // A window that is destroyed gives no warning, and can no longer be asked.
  let place = placeNow();
  const note = (): void => {
    if (!window.isMinimized() && !window.isFullScreen()) place = placeNow();
  };
  window.on('resize', note).on('move', note).on('maximize', note).on('unmaximize', note);
  window.on('closed', () => {
    try {
      writePlace(file, place);
    } catch (error) {
      console.error(String(error));
    }
  });
}
