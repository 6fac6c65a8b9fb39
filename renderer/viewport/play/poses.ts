import type { UnitAction } from '../../../engine/lab/view/scene-types';
import type { Pose } from '../drawing/figure';

const STRIDES_PER_STEP = 2;
const ARMS_OVERHEAD = 2.75;
const ARMS_IN_FRONT = 1.2;

/** A pose, and how far the whole body moves up and forward with it. */
export interface Posture extends Pose {
  hop: number;
  lunge: number;
}

const AT_REST: Posture = { legs: 0, leftArm: 0, rightArm: 0, hop: 0, lunge: 0 };

/** Rises slowly from 0 to 1 and falls fast, like a blow. */
function windUp(cycles: number): number {
  const phase = cycles % 1;
  return phase < 0.75 ? phase / 0.75 : (1 - phase) / 0.25;
}

export function walkingPosture(covered: number): Posture {
  const swing = Math.sin(covered * STRIDES_PER_STEP * 2 * Math.PI);
  return {
    legs: swing * 0.7,
    leftArm: swing * 0.6,
    rightArm: -swing * 0.6,
    hop: (1 - swing * swing) * 0.018,
    lunge: 0,
  };
}

export function carrying(posture: Posture, overhead: boolean): Posture {
  const arms = overhead ? ARMS_OVERHEAD : ARMS_IN_FRONT;
  return { ...posture, leftArm: arms, rightArm: arms };
}

export function standingPosture(action: UnitAction, seconds: number): Posture {
  switch (action) {
    case 'walk':
      return AT_REST;
    case 'work': {
      const arms = 0.4 + windUp(seconds * 0.9) * 2;
      return { ...AT_REST, legs: 0.2, leftArm: arms, rightArm: arms };
    }
    case 'build':
      return { ...AT_REST, legs: 0.15, leftArm: 0.9, rightArm: 0.7 + windUp(seconds * 2) * 1.5 };
    case 'fight': {
      const raised = windUp(seconds * 1.2);
      return { legs: 0.45, leftArm: 1.1, rightArm: 0.6 + raised * 2.1, hop: 0, lunge: 0.1 * (1 - raised) };
    }
    case 'cast': {
      const wave = Math.sin(seconds * 5) * 0.3;
      return { ...AT_REST, leftArm: 2.5 + wave, rightArm: 2.5 - wave, hop: 0.02 + wave * 0.05 };
    }
    case 'heal': {
      const arms = 1.3 + Math.sin(seconds * 3) * 0.2;
      return { ...AT_REST, leftArm: arms, rightArm: arms };
    }
  }
}
