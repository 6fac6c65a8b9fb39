import { chance, randomOf } from '../../map/chance';
import { MapEditor } from '../../map/edit/map-editor';
import { NONE } from '../../map/lattice';
import { MAX_SIDE, type MapData } from '../../map/map-data';
import type { Progress } from '../../map/work';
import { counted } from '../../util/words';
import { analyze } from '../analysis/analyze';
import type { Analysis, Problem } from '../analysis/report';
import { surveyOf } from '../analysis/survey';
import { Waterways } from '../analysis/waterways';
import type { SurveyContent } from '../content';
import { Arena } from './arena';
import { Canvas } from './canvas';
import { resolveClimate } from './climate';
import { drawMap, type Recipe } from './draw-map';
import { evenOut } from './even-out';
import { EDGE_ROOM, type Layout, layOut } from './layout';
import { checkPlan, chosen, type MapPlan, Refusal } from './plan';

const MOST_ATTEMPTS = 16;
/** Large maps are tried less often, so that a refusal does not take minutes. */
const NODES_TO_TRY = 4_000_000;
/** Of an attempt's time. */
const DRAWING_SHARE = 0.7;
const LEAST_SPACING = { land: 20, islands: 28 };

export interface Generated {
  map: MapData;
  /** Under the first profile. */
  analysis: Analysis;
}

/** The same mods and plan give the same map. Throws a Refusal if it finds none with legal and fair starts. */
export function generateMap(
  plan: MapPlan,
  content: SurveyContent,
  /** An attempt begins with a share of 0. */
  onProgress?: (attempt: number, share: number) => void,
): Generated {
  checkPlan(plan);
  const landform = chosen(content.landforms, plan.landform, 'kind of map');
  const climate = resolveClimate(content, chosen(content.climates, plan.climate, 'climate'));
  const recipe = { plan, content, landform, climate };
  const arena = new Arena(plan);
  const attempts = Math.min(MOST_ATTEMPTS, Math.ceil(NODES_TO_TRY / (plan.width * plan.height)));
  let fault: string | undefined;
  for (let attempt = 0; attempt < attempts; attempt++) {
    const progress: Progress = (share) => onProgress?.(attempt + 1, share);
    progress(0);
    const seed = Math.floor(chance(plan.seed, attempt, 0) * 2 ** 32);
    const layout = layOut(plan, landform, arena, randomOf(seed, 0));
    if (!hasRoom(recipe, arena, layout)) continue;
    const map = drawMap(recipe, new Canvas(plan, arena, seed), layout, (share) =>
      progress(share * DRAWING_SHARE),
    );
    progress(DRAWING_SHARE);
    const result = finish(recipe, map, progress);
    if (typeof result !== 'string') return result;
    fault = result;
  }
  throw new Refusal(fault ? `No fair map came of these settings. ${fault}` : lackOfRoom(recipe));
}

function hasRoom({ landform }: Recipe, arena: Arena, { starts, spacing }: Layout): boolean {
  const least = LEAST_SPACING[landform.straits ? 'islands' : 'land'];
  return spacing >= least && starts.every((start) => arena.inset(start) >= EDGE_ROOM);
}

function lackOfRoom(recipe: Recipe): string {
  const { width, height, players, symmetry } = recipe.plan;
  const reason = `${width}×${height} has no room for ${counted(players, 'player')}`;
  for (let side = Math.ceil(Math.min(width, height) / 16 + 0.5) * 16; side <= MAX_SIDE; side += 16) {
    const plan = { ...recipe.plan, width: side, height: side };
    const arena = new Arena(plan);
    if (!hasRoom(recipe, arena, layOut(plan, recipe.landform, arena, randomOf(0, 0)))) continue;
    const roomy = Math.min(MAX_SIDE, Math.ceil((side * 1.25) / 16) * 16);
    return `${reason}${symmetry === 'none' ? '' : ' with this symmetry'}. Try ${roomy}×${roomy}${players > 1 ? ', or fewer players' : ''}.`;
  }
  return `${reason}. Try fewer players, or no symmetry.`;
}

/** The map, evened out and described, or what is wrong with it. */
function finish({ plan, content, landform }: Recipe, map: MapData, progress: Progress): Generated | string {
  const [profile] = content.profiles;
  const editor = new MapEditor(map, content);
  if (landform.straits && plan.players > 1) {
    const waterways = new Waterways(surveyOf(map, content, profile, editor.ground));
    map.harbours = waterways.planHarbours();
    if (waterways.groups({ ships: true, ferries: false }).length > 1)
      return 'An island has no place for a harbour. Try another seed, or a larger map.';
    editor.edit('clear harbours', (draft) => {
      for (const node of map.harbours.flatMap((site) => editor.lattice.disc(site, 2)))
        draft.set('objects', node, NONE);
    });
  }
  evenOut(editor, content, profile);
  progress(0.9);
  const analysis = analyze(map, content, profile, editor.ground);
  const fault = analysis.problems.find(({ kind }) => !(kind === 'cut-off' && landform.straits));
  if (fault) return `${fault.message} ${adviceOn(fault)}`;
  if (analysis.balanced === false)
    return `${analysis.verdict} Try a symmetry, another seed, or a larger map.`;
  map.info.name = `${landform.name} ${plan.seed}`;
  map.info.description =
    `${landform.description} Generated from seed ${plan.seed}, with symmetry ${plan.symmetry}, ` +
    `${plan.water}% water, ${plan.mountain}% mountain and ${plan.forest}% forest.`;
  map.info.tags = [
    ...(plan.players > 1 ? ['balanced'] : []),
    ...(map.harbours.length > 0 ? ['seafaring'] : []),
  ];
  return { map, analysis };
}

function adviceOn({ kind }: Problem): string {
  if (kind === 'shortage') return 'Try more mountain, or a larger map.';
  if (kind === 'cut-off') return 'Try less water, or islands.';
  return 'Try a larger map, fewer players, or less water, mountain and forest.';
}
