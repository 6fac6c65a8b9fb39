import { groundOf } from '../../map/build-space';
import { startFault } from '../../map/edit/starts';
import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import type { Content } from '../../mod/content';
import { attempt, ModFault } from '../../mod/faults';
import type { LintRule } from '../../mod/lint/lint-rule';
import { isLitter } from '../../mod/package/paths';
import { mapsIn, readModMap } from '../scenario/sources';

/** Numbered from 1. Games clear and level a start themselves, but they do not make ground. */
function groundlessPlayers(map: MapData, content: Content): number[] {
  const ground = groundOf(map, content);
  return map.starts.flatMap((node, player) =>
    node !== NONE && startFault(ground, map.starts, player, node) === 'ground' ? [player + 1] : [],
  );
}

export const mapsLoad: LintRule = ({ subject, content, error, warn }) => {
  for (const path of mapsIn(subject).filter((name) => !isLitter(name))) {
    const map = attempt(
      ({ file, line, reason }) => {
        const suggestion = reason.includes('; ')
          ? undefined
          : 'Mend that part of the file, or save the map again from the map editor.';
        error(new ModFault({ file, line }, `the map does not load: ${reason}`, { suggestion }));
      },
      () => readModMap([subject], content, path),
    );
    for (const player of map ? groundlessPlayers(map, content) : [])
      warn(
        new ModFault(
          { file: `${subject.root}/${path}` },
          `the ground at player ${player}'s start carries no headquarters`,
          {
            suggestion: 'Open the map, press Analyze, and level the ground there, or move the start.',
          },
        ),
      );
  }
};
