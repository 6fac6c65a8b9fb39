import { z } from 'zod';
import { asset } from './fields';

/** What a sound can be played for, beside a building's work. */
export const CUES = [
  'building',
  'fighting',
  'ordered',
  'refused',
  'news',
  'gain',
  'alarm',
  'loss',
  'victory',
] as const;
export type Cue = (typeof CUES)[number];

const hertz = z.number().min(20).max(16_000);
const volume = z.number().min(0).max(1).default(1).describe('How loud it is.');

const tone = z.strictObject({
  wave: z
    .enum(['sine', 'triangle', 'square', 'sawtooth', 'noise'])
    .default('sine')
    .describe('The shape of its wave.'),
  hz: hertz.describe('The pitch, or the middle of a band of noise.'),
  toHz: hertz.optional().describe('The pitch that it glides to.'),
  at: z.number().min(0).max(5).default(0).describe('When it begins, in seconds.'),
  rise: z.number().min(0.001).max(5).default(0.005).describe('Seconds until it is loudest.'),
  seconds: z.number().min(0.01).max(5).describe('How long it then takes to fade.'),
  volume,
});

export const soundSchema = z
  .strictObject({
    tones: z.array(tone).max(32).default([]).describe('Synthesised, and mixed.'),
    file: asset('audio').optional().describe('An audio file, such as "assets/bell.ogg".'),
    volume,
    every: z.number().min(0.5).max(600).default(5).describe('Real seconds from one playing to the next.'),
    on: z.enum(CUES).optional().describe('What it is played for. The last sound loaded for a cue is used.'),
  })
  .refine(({ tones, file }) => tones.length > 0 || file !== undefined, 'a sound needs "tones" or a "file"');
