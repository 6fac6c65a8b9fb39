import { footingAt } from '../../map/build-space';
import { createMap, type MapData } from '../../map/map-data';
import type { Progress } from '../../map/work';
import type { Entry } from '../../mod/content';
import type { SurveyContent } from '../content';
import type { Canvas } from './canvas';
import type { Climate } from './climate';
import { layDeposits, placeObjects } from './furnish';
import { type Land, paintTerrains, plantForests } from './ground-cover';
import type { Layout } from './layout';
import type { MapPlan } from './plan';
import { raiseRelief } from './relief';
import type { Sketch } from './sketch';
import { pourWaters } from './waters';

export interface Recipe {
  plan: MapPlan;
  content: SurveyContent;
  landform: Entry<'landforms'>;
  climate: Climate;
}

/** A whole map, which nobody has measured yet. */
export function drawMap(
  { plan, content, landform, climate }: Recipe,
  canvas: Canvas,
  layout: Layout,
  progress: Progress,
): MapData {
  const sketch: Sketch = {
    plan,
    landform,
    canvas,
    layout,
    fromStart: canvas.distances(layout.starts, 25),
    fromWay: canvas.distances(layout.ways, 15),
    grain: canvas.field(canvas.noise(7, 2)),
  };
  progress(0.15);
  const waters = pourWaters(sketch);
  progress(0.4);
  const land: Land = { ...sketch, ...waters, ...raiseRelief(sketch, waters), climate };
  progress(0.7);
  const forests = plantForests(land);
  const map = createMap(canvas.lattice, climate.terrains.sea);
  map.heights = land.heights;
  map.terrains = paintTerrains(land, forests);
  map.starts = layout.starts.map((spot) => canvas.nodeAt(spot));
  const footings = forests.map((_, node) => footingAt(canvas.lattice, map.terrains, content, node));
  progress(0.9);
  placeObjects(map, land, forests, footings);
  layDeposits(map, land, footings);
  return map;
}
