import { encode } from 'fast-png';
import { channelsOf } from '../../formats/picture/colors';
import { ROW_HEIGHT } from '../../formats/triangle-at';
import { sumOf } from '../../util/numbers';
import { colorOfSlot } from '../player-colors';
import { HeatGrid } from '../tournament/heat-grid';
import type { Plan, PlanMap } from '../tournament/plan';
import type { PlayedGame } from '../tournament/standings';

const WIDTH = 440;
const MOST_OPAQUE = 200;

/** Pictures as `data:` addresses, the same in the app and in a report. */
export interface HeatMaps {
  name: string;
  games: number;
  /** Each place in the colour of the start that most often ends with it, the stronger the more often. */
  land: string;
  fights: string;
  fightCount: number;
}

export function heatMapsOf(plan: Plan, games: PlayedGame[], pictures: Uint8Array[]): HeatMaps[] {
  return plan.maps.map((map, index) => {
    const here = games.filter((game) => game.map === index && game.version === 0);
    const grid = new HeatGrid(map);
    const fights = new Array<number>(grid.size).fill(0);
    for (const { played } of here) for (const [cell, count] of played.fights) fights[cell] += count;
    const draw = (layer: string): string => drawMap(map, pictures[index], layer);
    return {
      name: map.name,
      games: here.length,
      land: draw(landLayer(map, grid, here)),
      fights: draw(fightLayer(map, grid, fights)),
      fightCount: sumOf(fights),
    };
  });
}

const pngAddress = (bytes: Uint8Array): string =>
  `data:image/png;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;

/** In nodes. */
const pixelsOf = ({ width }: PlanMap, x: number, y: number): [string, string] => [
  ((x * WIDTH) / width).toFixed(1),
  ((y * ROW_HEIGHT * WIDTH) / width).toFixed(1),
];

function landLayer(map: PlanMap, grid: HeatGrid, games: PlayedGame[]): string {
  const held = map.starts.map(() => new Uint32Array(grid.size));
  for (const { played } of games) {
    let cell = 0;
    for (const [seat, length] of played.land) {
      const end = Math.min(cell + length, grid.size);
      for (; cell < end; cell++) if (seat in held) held[seat][cell]++;
    }
  }
  const data = new Uint8Array(grid.size * 4);
  for (let cell = 0; cell < grid.size; cell++) {
    const counts = held.map((layer) => layer[cell]);
    const most = Math.max(...counts);
    const color = channelsOf(colorOfSlot(map.starts[counts.indexOf(most)].slot));
    data.set([...color, (MOST_OPAQUE * most) / Math.max(1, games.length)], cell * 4);
  }
  const picture = pngAddress(encode({ width: grid.columns, height: grid.rows, data, channels: 4 }));
  const [width, height] = pixelsOf(map, grid.columns * grid.side, grid.rows * grid.side);
  return `<image href="${picture}" width="${width}" height="${height}" preserveAspectRatio="none"/>`;
}

function fightLayer(map: PlanMap, grid: HeatGrid, fights: number[]): string {
  const most = Math.max(...fights);
  const spots = fights.map((count, cell) => {
    if (!(count > 0)) return '';
    const [x, y] = nodePixels(map, grid.middleOf(cell));
    return `<circle cx="${x}" cy="${y}" r="${(7 + 17 * Math.sqrt(count / most)).toFixed(1)}" fill="url(#glow)"/>`;
  });
  const glow =
    '<stop stop-color="#ffd23e"/><stop offset=".35" stop-color="#e8431f" stop-opacity=".75"/><stop offset="1" stop-color="#e8431f" stop-opacity="0"/>';
  return `<radialGradient id="glow">${glow}</radialGradient>${spots.join('')}`;
}

const nodePixels = (map: PlanMap, node: number): [string, string] =>
  pixelsOf(map, node % map.width, Math.floor(node / map.width));

function drawMap(map: PlanMap, picture: Uint8Array, layer: string): string {
  const [width, height] = pixelsOf(map, map.width, map.height);
  const starts = map.starts.map(({ slot, node }) => {
    const [x, y] = nodePixels(map, node);
    const ring = `<circle r="11" fill="#fffefb" stroke="${colorOfSlot(slot)}" stroke-width="3"/>`;
    return `<g transform="translate(${x} ${y})">${ring}<text y="4.5">${slot}</text></g>`;
  });
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
    `font-family="sans-serif" font-size="13" font-weight="bold" text-anchor="middle">` +
    `<filter id="pale"><feColorMatrix type="saturate" values=".35"/></filter>` +
    `<image href="${pngAddress(picture)}" width="${width}" height="${height}" preserveAspectRatio="none" filter="url(#pale)"/>` +
    `${layer}${starts.join('')}</svg>`;
  return `data:image/svg+xml;base64,${btoa(svg)}`;
}
