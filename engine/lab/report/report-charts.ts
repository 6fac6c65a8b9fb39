import { capitalized } from '../../util/words';
import type { Measure } from '../tournament/outcome';
import type { Standing } from '../tournament/standings';
import { rounded } from '../tournament/statistics';
import { type Html, markup } from './html';

const PLOT = { left: 36, top: 8, width: 186, height: 110 };

/** The share of games won with its interval, and a tick at the share of equal players. */
export function intervalBar({ wins, games, interval: [low, high], even }: Standing, color: string): Html {
  const at = (share: number): string => `${rounded(share * 100, 1)}%`;
  return markup`<svg class="interval" aria-hidden="true">
<line class="rule" x2="100%" y1="8" y2="8"/>
<rect x="${at(low)}" width="${at(high - low)}" y="4" height="8" rx="4" fill="${color}" opacity=".35"/>
<line class="even" x1="${at(even)}" x2="${at(even)}" y2="16"/>
<circle cx="${at(wins / games)}" cy="8" r="4.5" fill="${color}"/></svg>`;
}

export function growthChart(
  standings: Standing[],
  colors: string[],
  measure: Measure,
  minutes: number[],
): Html {
  const most = Math.max(2, ...standings.flatMap(({ curves }) => curves[measure]));
  const step = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most)) - 1);
  const top = Math.ceil(most / step) * step;
  const end = minutes[minutes.length - 1];
  const x = (minute: number): number => rounded(PLOT.left + (PLOT.width * minute) / end, 1);
  const y = (value: number): number => rounded(PLOT.top + PLOT.height * (1 - value / top), 1);
  const name = capitalized(measure);
  const rules = [0, top / 2, top].map(
    (value) => markup`<line class="rule" x1="${x(0)}" x2="${x(end)}" y1="${y(value)}" y2="${y(value)}"/>
<text x="${x(0) - 5}" y="${y(value) + 3}" text-anchor="end">${value}</text>`,
  );
  const lines = standings.map(({ name: whose, curves }, index) => {
    const points = curves[measure].map((value, at) => `${x(minutes[at])},${y(value)}`).join(' ');
    return markup`<polyline points="${points}" fill="none" stroke="${colors[index]}" stroke-width="2" stroke-linejoin="round"><title>${whose}</title></polyline>`;
  });
  return markup`<figure><figcaption>${name}</figcaption>
<svg viewBox="0 0 226 136" role="img" aria-label="${name} over time">${rules}${lines}
<text x="${x(0)}" y="132">0</text><text x="${x(end)}" y="132" text-anchor="end">${end} min</text></svg></figure>`;
}
