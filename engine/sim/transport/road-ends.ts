import { NONE } from '../../map/lattice';
import type { Road } from '../state';

// A road keeps its pairs in fields of its own. As lists they would lie elsewhere in memory, which slows a large game.

export const flagAtEnd = (road: Road, end: number): number => (end === 0 ? road.flag0 : road.flag1);

export const directionAtEnd = (road: Road, end: number): number =>
  end === 0 ? road.direction0 : road.direction1;

export const flagsOf = (road: Road): number[] => [road.flag0, road.flag1];

export const directionsOf = (road: Road): number[] => [road.direction0, road.direction1];

export const otherFlag = (road: Road, flag: number): number =>
  road.flag0 === flag ? road.flag1 : road.flag0;

export const roundTripTicks = (road: Road): number => road.ticks0 + road.ticks1;

export const carrierCount = (road: Road): number =>
  road.carrier === NONE ? 0 : road.helper === NONE ? 1 : 2;

export const carriersOf = (road: Road): number[] => [road.carrier, road.helper].slice(0, carrierCount(road));

export function addCarrier(road: Road, unit: number): void {
  if (road.carrier === NONE) road.carrier = unit;
  else road.helper = unit;
}
