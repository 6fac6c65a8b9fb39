import { Footing, footingAt, SPACE_REACH } from '../../map/build-space';
import type { Draft } from '../../map/edit/draft';
import { levelSite } from '../../map/edit/level-site';
import type { MapEditor } from '../../map/edit/map-editor';
import { removeObjects } from '../../map/edit/object-brushes';
import { setHeight } from '../../map/edit/slopes';
import { paintTriangles } from '../../map/edit/terrain-brush';
import { NONE } from '../../map/lattice';
import { Symmetry } from '../../map/symmetry';
import type { Fix } from './report';

/** How far around a start to look for ground to copy. */
const GROUND_SEARCH = 16;

/** Makes one undoable step. Live symmetry is left out, since only this place was measured. */
export function applyFix(editor: MapEditor, fix: Fix): void {
  const { symmetry } = editor;
  editor.commit();
  editor.symmetry = new Symmetry(editor.map, 'none');
  editor.edit(fix.label.toLowerCase(), (draft) => write(draft, fix));
  editor.symmetry = symmetry;
}

function write(draft: Draft, fix: Fix): void {
  switch (fix.kind) {
    case 'level':
      return level(draft, fix.node, fix.radius);
    case 'objects':
      return fix.nodes.forEach((node) => draft.set('objects', node, fix.object));
    case 'resource':
      return fix.nodes.forEach((node) => {
        draft.set('resources', node, fix.resource);
        draft.set('amounts', node, fix.amount);
      });
    case 'harbours': {
      const kept = draft.map.harbours.filter((node) => !fix.remove.includes(node));
      return draft.setField('harbours', [...new Set([...kept, ...fix.add])]);
    }
  }
}

/** Turns a disc into level, open building ground. Trees stay, except on the site itself. */
function level(draft: Draft, centre: number, radius: number): void {
  const { map, palette, lattice } = draft;
  const isFirm = (terrain: number): boolean => ['arable', 'barren'].includes(palette.terrains[terrain].class);
  const model = lattice
    .disc(centre, GROUND_SEARCH)
    .find((node) => footingAt(lattice, map.terrains, palette, node) === Footing.building);
  const ground =
    model === undefined
      ? palette.terrains.findIndex((_, terrain) => isFirm(terrain))
      : map.terrains[model * 2];
  const triangles = lattice.disc(centre, radius - 1).flatMap((node) => lattice.trianglesAround(node));
  if (ground !== NONE)
    paintTriangles(
      draft,
      triangles.filter((triangle) => !isFirm(map.terrains[triangle])),
      () => ground,
    );
  levelSite(draft, centre);
  if (radius <= SPACE_REACH) return;
  for (const node of lattice.disc(centre, radius)) {
    setHeight(draft, node, map.heights[centre]);
    removeObjects(draft, node, ({ blocks }) => blocks === 'walking');
  }
}
