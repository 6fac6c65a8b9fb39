import { expect, test } from 'vitest';
import { MapEditor } from '../../../engine/map/edit/map-editor';
import { setHeight } from '../../../engine/map/edit/slopes';
import { paintNodes } from '../../../engine/map/edit/terrain-brush';
import { finish } from '../../../engine/map/work';
import { content, generated, indexOf } from '../../../engine/survey/testing/generated';
import { heightOverlay } from './height-overlay';
import { buildSpaceOverlay } from './site-overlays';
import { walkingOverlay } from './walking-overlay';
import { worthOverlay } from './worth-overlay';

test.each([buildSpaceOverlay, heightOverlay, walkingOverlay, worthOverlay])(
  '%o names every node that an edit changes',
  (create) => {
    const editor = new MapEditor(generated().map, content);
    const { map, lattice } = editor;
    const make = () => {
      const made = create(editor, content);
      return 'cellAt' in made ? made : finish(made);
    };
    const overlay = make();
    const nodes = [...map.heights.keys()];
    const look = (node: number) => JSON.stringify([overlay.cellAt(node), overlay.detailsAt?.(node)]);
    const before = nodes.map(look);
    const told = new Set<number>();
    editor.onChange((change) =>
      [...change.nodes, ...(overlay.follow?.(change) ?? [])].forEach((node) => told.add(node)),
    );
    editor.edit('flood', (draft) => {
      paintNodes(draft, lattice.disc(map.starts[0] + 7, 4), indexOf('terrains', 'water'));
      setHeight(draft, map.starts[0] + 7, 30);
    });

    const changed = nodes.filter((node) => look(node) !== before[node]);
    expect(changed.length).toBeGreaterThan(20);
    expect(changed.filter((node) => !told.has(node))).toEqual([]);
    expect(told.size).toBeLessThan(lattice.size * 0.6);
    const fresh = make();
    expect(nodes.map((node) => overlay.detailsAt?.(node))).toEqual(
      nodes.map((node) => fresh.detailsAt?.(node)),
    );
  },
  30_000,
);
