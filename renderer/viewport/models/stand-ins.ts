import type { Entry } from '../../../engine/mod/content';
import type { PartInput } from '../../../engine/mod/schema/art';
import type { BuildingSize } from '../../../engine/mod/schema/building';

const TIMBER = '#6e4f35';
const STONE = '#9d988c';

const HOUSE_SCALES: Record<BuildingSize, number> = { small: 1, mine: 0.9, medium: 1.4, large: 2, wall: 1 };

export function buildingStandIn({ size }: Entry<'buildings'>): PartInput[] {
  if (size === 'wall') return [{ shape: 'box', size: [0.9, 0.6, 0.9], taper: 0.9, color: STONE }];
  const scale = HOUSE_SCALES[size];
  const parts: PartInput[] = [
    { shape: 'box', size: [0.85, 0.45, 0.7], color: size === 'mine' ? STONE : '#e6d8b8' },
    { shape: 'roof', size: [1, 0.4, 0.88], at: [0, 0.45, 0], color: '#b05c3e' },
    { shape: 'box', size: [0.18, 0.3, 0.04], at: [0, 0, 0.35], color: TIMBER },
    { shape: 'box', size: [0.12, 0.12, 0.04], at: [0.26, 0.2, 0.35], mirror: 'x', color: '#4d5a66' },
  ];
  return [{ parts, scale, at: [0, 0, 0.4 - 0.35 * scale] }];
}

export function objectStandIn({ blocks }: Entry<'objects'>): PartInput[] {
  if (blocks === 'walking') return [{ shape: 'rock', size: [0.85, 0.55, 0.75], color: STONE }];
  if (blocks === 'nothing') return [{ shape: 'dome', size: [0.3, 0.16, 0.3], sides: 5, color: '#6f8f48' }];
  return [
    { shape: 'cylinder', size: [0.12, 0.45, 0.12], sides: 4, color: TIMBER },
    { shape: 'ball', size: [0.8, 0.85, 0.8], at: [0, 0.35, 0], color: '#5a8a44' },
  ];
}

export function wareStandIn({ color }: Entry<'wares'>): PartInput[] {
  return [{ shape: 'box', size: [0.16, 0.11, 0.16], color }];
}

export function workerStandIn(): PartInput[] {
  const limb = (length: number, color: string): PartInput[] => [
    { shape: 'box', size: [0.05, length, 0.05], at: [0, -length, 0], color },
  ];
  return [
    { at: [0.035, 0.17, 0], limb: 'leftLeg', mirror: 'x', parts: limb(0.17, TIMBER) },
    { at: [0.095, 0.34, 0], limb: 'leftArm', mirror: 'x', parts: limb(0.16, 'player') },
    { shape: 'box', size: [0.15, 0.2, 0.1], at: [0, 0.16, 0], color: 'player' },
    { shape: 'ball', size: [0.13, 0.13, 0.13], at: [0, 0.35, 0], sides: 5, color: '#e3b48c' },
  ];
}
