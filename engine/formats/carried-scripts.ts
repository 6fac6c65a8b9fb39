import type { MapData } from '../map/map-data';
import { listZip } from './unzip';

/** Whether an imported map brought scripts along. They name nodes by position, and nothing here rewrites them. */
export function carriesScripts({ origin }: MapData): boolean {
  if (!origin?.archive) return false;
  return listZip('the carried files', origin.archive).some((path) => path.toLowerCase().endsWith('.lua'));
}
