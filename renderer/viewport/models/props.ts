// The pieces that belong to no tribe, and that every game shows.
import type { PartInput } from '../../../engine/mod/schema/art';
import { meshOfParts } from './library';

const POLE = '#6b4e34';
const TIMBER = '#c9a56c';
const STONE = '#aaa496';

function flagpole(height: number, cloth: number): PartInput[] {
  const motion = { kind: 'swing', amount: 16, seconds: 2.2, always: true } as const;
  const parts: PartInput[] = [
    { shape: 'box', size: [cloth * 0.55, cloth * 0.62, 0.014], at: [cloth * 0.28, 0, 0], turn: [0, -14, 0] },
    {
      shape: 'box',
      size: [cloth * 0.5, cloth * 0.56, 0.014],
      at: [cloth * 0.76, 0, cloth * 0.01],
      turn: [0, 16, 0],
    },
  ];
  return [
    { shape: 'cylinder', size: [0.04, height, 0.04], sides: 4, color: POLE },
    { shape: 'cone', size: [0.07, 0.06, 0.07], at: [0, height, 0], sides: 4, color: '#e2be5c' },
    { parts, at: [0, height - cloth * 0.66, 0], turn: [-12, 0, 0], color: 'player', motion },
  ];
}

export const FLAG = meshOfParts(flagpole(0.58, 0.28));

export const BANNER = meshOfParts(flagpole(0.72, 0.32));

export const BORDER_POST = meshOfParts([
  { shape: 'cylinder', size: [0.13, 0.13, 0.13], taper: 0.85, sides: 4, color: '#ddd5c2' },
  { shape: 'cone', size: [0.17, 0.12, 0.17], at: [0, 0.13, 0], sides: 4, color: 'player' },
]);

export const START = meshOfParts([
  { shape: 'cylinder', size: [1.15, 0.1, 1.15], sides: 6, taper: 0.92, color: STONE },
  { shape: 'cylinder', size: [0.85, 0.07, 0.85], at: [0, 0.1, 0], sides: 6, color: 'player' },
  { shape: 'cylinder', size: [0.3, 0.16, 0.3], at: [0, 0.17, 0], sides: 6, taper: 0.7, color: STONE },
  { parts: flagpole(0.8, 0.42), scale: 2 },
]);

/** A unit wide, deep and high. */
export const SCAFFOLD = meshOfParts([
  { shape: 'box', size: [0.04, 1, 0.04], at: [0.5, 0, 0.5], mirror: 'xz', color: TIMBER },
  {
    color: TIMBER,
    repeat: { count: 4, turn: [0, 90, 0] },
    parts: [
      { shape: 'box', size: [1.1, 0.03, 0.03], at: [0, 0.86, 0.52] },
      { shape: 'box', size: [1.04, 0.025, 0.08], at: [0, 0.42, 0.52], color: '#b08a56' },
    ],
  },
]);
