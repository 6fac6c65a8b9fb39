// Generates and analyzes off the page's thread.
import { drawPicture } from '../../../engine/formats/picture/write-picture';
import { ROW_PITCH } from '../../../engine/map/edit/geometry';
import type { MapData } from '../../../engine/map/map-data';
import { analyze } from '../../../engine/survey/analysis/analyze';
import type { Analysis } from '../../../engine/survey/analysis/report';
import type { Profile, SurveyContent } from '../../../engine/survey/content';
import { type Generated, generateMap } from '../../../engine/survey/generator/generate';
import type { MapPlan } from '../../../engine/survey/generator/plan';

const PICTURE_SIDE = 780;

export interface Preview extends Generated {
  picture: Blob;
}

export type Job = { plan: MapPlan } | { map: MapData; profile: Profile };
export type ResultOf<Asked extends Job> = Asked extends { plan: MapPlan } ? Preview : Analysis;
export type Reply<Result> = { result: Result; failure?: never } | { result?: never; failure: string };

export interface Headway {
  attempt: number;
  share: number;
}

function preview(plan: MapPlan, content: SurveyContent): Preview {
  const { map, analysis } = generateMap(plan, content, (attempt, share) =>
    self.postMessage({ attempt, share } satisfies Headway),
  );
  const sides = [map.width, map.height * ROW_PITCH];
  const [width, height] = sides.map((side) => Math.ceil((side * PICTURE_SIDE) / Math.max(...sides)));
  const bytes = drawPicture(map, content, width, height);
  return { map, analysis, picture: new Blob([bytes.slice()], { type: 'image/png' }) };
}

self.onmessage = ({ data: { job, content } }: MessageEvent<{ job: Job; content: SurveyContent }>): void => {
  try {
    const result = 'plan' in job ? preview(job.plan, content) : analyze(job.map, content, job.profile);
    self.postMessage({ result });
  } catch (error) {
    self.postMessage({ failure: (error as Error).message });
  }
};
