import { type Game, typeOf } from '../../sim/game';
import type { Building } from '../../sim/state';
import { grouped } from '../../util/collections';

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Such as "no bread, fish or meat". */
export const noneOf = (things: readonly { name: string }[]): string =>
  `no ${alternatives.format(things.map(({ name }) => name.toLowerCase()))}`;

export const nameOf = (game: Game, building: Building): string => typeOf(game, building).entry.name;

/** Mods give no plurals, so several are "Mill ×3". */
export const repeated = (name: string, count: number): string => (count > 1 ? `${name} ×${count}` : name);

export const chained = (links: string[]): string => links.join(' ← ');

export const namesOf = (game: Game, buildings: Building[]): string =>
  grouped(buildings, ({ type }) => type)
    .map((alike) => repeated(nameOf(game, alike[0]), alike.length))
    .join(', ');
