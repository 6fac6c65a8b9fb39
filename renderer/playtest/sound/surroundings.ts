import { Sight } from '../../../engine/lab/view/scene-types';
import { NONE } from '../../../engine/map/lattice';
import type { Entry } from '../../../engine/mod/content';
import { clamp } from '../../../engine/util/numbers';
import { app } from '../../shell/app.svelte';
import { latticeAt } from '../../viewport/surface';
import type { Viewport } from '../../viewport/viewport-types';
import type { Game } from '../game.svelte';
import { soundFor } from './cues';
import { isDue, isMuted, sound } from './speaker';

/** At most one sound of work or fighting begins in each turn. */
const TURN_MILLISECONDS = 700;
/** In steps from the middle of the view. */
const EARSHOT = 12;
/** From this camera distance on, everything grows fainter. */
const CLOSE = 20;
const FAINTEST = 0.12;
const CENTS_SPREAD = 160;

interface Source {
  entry: Entry<'sounds'> | undefined;
  node: number;
}

/** Plays what happens near the camera while the game moves, until the returned function is called. */
export function listenTo(game: Game, viewport: Viewport): () => void {
  let heardTime: number | undefined;
  const timer = setInterval(() => {
    const hasMoved = game.time !== (heardTime ?? game.time);
    heardTime = game.time;
    if (hasMoved && app.workspace === 'playtest' && !document.hidden && !isMuted())
      playLoudest(game, viewport);
  }, TURN_MILLISECONDS);
  return () => clearInterval(timer);
}

function playLoudest(game: Game, viewport: Viewport): void {
  const { x, z, distance } = viewport.getCamera();
  const middle = latticeAt(game.scene.map, { x, z }).node;
  if (middle === NONE) return;
  let best = { loudness: FAINTEST, source: undefined as Source | undefined };
  for (const source of sourcesIn(game)) {
    if (!source.entry || !isDue(source.entry) || game.scene.sight[source.node] !== Sight.visible) continue;
    const loudness =
      (1 - game.lattice.distance(middle, source.node) / EARSHOT) * Math.min(1, CLOSE / distance);
    if (loudness > best.loudness) best = { loudness, source };
  }
  if (!best.source?.entry) return;
  const aside = (viewport.locate(best.source.node).x - viewport.locate(middle).x) / innerWidth;
  const [pan, cents] = [clamp(aside * 2, -1, 1), (Math.random() - 0.5) * CENTS_SPREAD];
  void sound(game.content, best.source.entry, { loudness: best.loudness, pan, cents });
}

function* sourcesIn({ scene, content }: Game): Generator<Source> {
  const byId = new Map(content.sounds.map((entry) => [entry.id as string | undefined, entry]));
  const byAction = { build: soundFor(content, 'building'), fight: soundFor(content, 'fighting') };
  for (const { node, type, working } of scene.buildings.values()) {
    if (working) yield { entry: byId.get(content.buildings[type].sound), node };
  }
  for (const { action, path } of scene.units.values()) {
    if (action === 'build' || action === 'fight')
      yield { entry: byAction[action], node: path[path.length - 1] };
  }
}
