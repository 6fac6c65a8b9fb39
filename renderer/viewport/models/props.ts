// The pieces that belong to no tribe, and that every game shows.
import type { PartInput } from '../../../engine/mod/schema/art';
import type { ModelMesh } from './build-model';
import { meshOfParts } from './library';

const POLE = '#6b4e34';
const GILT = '#e2be5c';
const TIMBER = '#c9a56c';
const STONE = '#aaa496';

/** It is built when it is first drawn, and not while the app starts. */
function prop(parts: PartInput[]): () => ModelMesh {
  let mesh: ModelMesh | undefined;
  return () => (mesh ??= meshOfParts(parts));
}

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
    { shape: 'cone', size: [0.07, 0.06, 0.07], at: [0, height, 0], sides: 4, color: GILT },
    { parts, at: [0, height - cloth * 0.66, 0], turn: [-12, 0, 0], color: 'player', motion },
  ];
}

export const flagMesh = prop(flagpole(0.58, 0.28));

/** Hangs from a crossbar, so that it is not taken for a flag. */
export const bannerMesh = prop([
  { shape: 'cylinder', size: [0.035, 0.74, 0.035], sides: 4, color: POLE },
  { shape: 'box', size: [0.25, 0.025, 0.03], at: [0, 0.68, 0.02], color: GILT },
  {
    at: [0, 0.68, 0.04],
    turn: [-14, 0, 0],
    color: 'player',
    motion: { kind: 'swing', axis: 'x', amount: 7, seconds: 2.6, always: true },
    parts: [
      { shape: 'box', size: [0.2, 0.27, 0.012], at: [0, -0.27, 0] },
      { shape: 'box', size: [0.2, 0.11, 0.012], at: [0, -0.27, 0], turn: [0, 0, 180], taper: [0, 1] },
      { shape: 'box', size: [0.07, 0.07, 0.02], at: [0.025, -0.19, 0], turn: [0, 0, 45], color: '#f1e6c8' },
    ],
  },
]);

export const borderPostMesh = prop([
  { shape: 'cylinder', size: [0.13, 0.13, 0.13], taper: 0.85, sides: 4, color: '#ddd5c2' },
  { shape: 'cone', size: [0.17, 0.12, 0.17], at: [0, 0.13, 0], sides: 4, color: 'player' },
]);

export const startMesh = prop([
  { shape: 'cylinder', size: [1.15, 0.1, 1.15], sides: 6, taper: 0.92, color: STONE },
  { shape: 'cylinder', size: [0.85, 0.07, 0.85], at: [0, 0.1, 0], sides: 6, color: 'player' },
  { shape: 'cylinder', size: [0.3, 0.16, 0.3], at: [0, 0.17, 0], sides: 6, taper: 0.7, color: STONE },
  { parts: flagpole(0.8, 0.42), scale: 2 },
]);

/** A unit wide, deep and high. */
export const scaffoldMesh = prop([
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

const CHARRED = '#3a302b';

/** It glows, since lit facets would make boulders of the puffs. */
function smoke(size: number, color: string, seconds: number): PartInput {
  const motion = { kind: 'smoke', amount: size * 5.5, seconds } as const;
  return {
    shape: 'ball',
    size: [size, size, size],
    sides: 6,
    color,
    glow: true,
    motion,
    repeat: { count: 7 },
  };
}

/** What is left of a building that is a unit in radius. */
export const rubbleMesh = prop([
  { shape: 'dome', size: [1.9, 0.14, 1.8], sides: 7, color: '#4d453f' },
  {
    shape: 'rock',
    size: [0.5, 0.34, 0.42],
    at: [0.5, 0, 0.25],
    color: '#8b857a',
    repeat: { count: 4, turn: [0, 97, 0] },
  },
  {
    shape: 'box',
    size: [0.1, 0.1, 1.1],
    at: [-0.2, 0.2, 0],
    turn: [17, 20, 0],
    color: CHARRED,
    repeat: { count: 3, turn: [0, 115, 0] },
  },
  { shape: 'box', size: [0.12, 0.7, 0.12], at: [-0.6, 0, -0.45], turn: [0, 0, 7], color: CHARRED },
  { shape: 'box', size: [0.75, 0.45, 0.14], at: [0.25, 0, -0.6], taper: [0.45, 1], color: '#77706a' },
  smoke(0.24, '#b5b2ad', 5),
]);

/** Flames and thick smoke, for a building that is a unit in radius. */
export const blazeMesh = prop([
  ...[0.53, 0.71, 0.89, 0.61].map((seconds, at): PartInput => ({
    turn: [0, at * 100, 0],
    parts: [
      {
        at: [0.12 + at * 0.1, 0, 0],
        motion: { kind: 'bob', amount: 0.1, seconds },
        glow: true,
        parts: [
          { shape: 'cone', size: [0.55, 1.15 - at * 0.15, 0.55], sides: 4, color: '#e8672c' },
          {
            shape: 'cone',
            size: [0.5, 0.6, 0.5],
            at: [0.06, 0, 0.1],
            turn: [0, 45, 0],
            sides: 4,
            color: '#f8c347',
          },
        ],
      },
    ],
  })),
  { at: [0, 0.7, 0], parts: [smoke(0.42, '#57524f', 3.5)] },
]);
