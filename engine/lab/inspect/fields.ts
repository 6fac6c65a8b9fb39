import { SiteWorth } from '../../ai/site-worth/site-worth';
import { readWorthRules } from '../../ai/site-worth/worth-rules';
import { viewOfPlayer } from '../../ai/town-sites';
import { NONE } from '../../map/lattice';
import { tablesFor } from '../../mod/tables/ai-tables';
import type { Game } from '../../sim/game';
import { searchMapOf } from '../../sim/scouting/search-map';
import type { Rover } from '../../sim/state';
import type { Match } from '../match';

/** The part of the map that is in view. */
export interface Area {
  centre: number;
  radius: number;
}

/** A number for each of some nodes. */
export interface Field {
  nodes: number[];
  values: number[];
}

export interface SearchField extends Field {
  homeValue: number;
  hutValue: number;
  /** Those who explore. Others keep `claimRadius` steps from a scout's target. */
  scouts: (Pick<Rover, 'number' | 'node' | 'target'> & { claimRadius: number })[];
}

function fieldOver(game: Game, area: Area, valueAt: (node: number) => number | null): Field {
  const field: Field = { nodes: [], values: [] };
  for (const node of new Set(game.lattice.disc(area.centre, area.radius))) {
    const value = valueAt(node);
    if (value === null) continue;
    field.nodes.push(node);
    field.values.push(value);
  }
  return field;
}

/** The worth of a town on each site, from what the player knows and by its AI's own tables. */
export function worthField({ game, seats }: Match, player: number, area: Area): Field {
  const { content } = game.rules;
  const ai = content.ais.find(({ id }) => id === seats[player].ai);
  const rules = readWorthRules(ai ? tablesFor(content, ai) : content.tables, content);
  const worth = new SiteWorth(viewOfPlayer(game, game.state.players[player]), rules);
  return fieldOver(game, area, (node) => (worth.isSite(node) ? Math.round(worth.worthAt(node)) : null));
}

/** Explored nodes are left out. */
export function searchField(game: Game, index: number, area: Area): SearchField {
  const player = game.state.players[index];
  // A search map is drawn into its player on first use, which a watcher must not bring about.
  const { values } = searchMapOf(game, { ...player });
  const { HOME_VALUE, HUT_VALUE } = game.settings.scouting;
  return {
    ...fieldOver(game, area, (node) => values[node] || null),
    homeValue: HOME_VALUE,
    hutValue: HUT_VALUE,
    scouts: player.rovers.flatMap(({ number, node, target, order, habits }) =>
      order === 'explore' && target !== NONE && habits
        ? [{ number, node, target, claimRadius: habits.claimRadius }]
        : [],
    ),
  };
}
