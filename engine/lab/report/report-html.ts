import { counted, percent } from '../../util/words';
import { MEASURES } from '../tournament/outcome';
import type { Results } from '../tournament/results';
import { numberRuns, rangeOf, signedPercent } from '../tournament/wording';
import { colorsOf, endingOf, type Grouping, groupingsOf, landOf } from './groupings';
import type { HeatMaps } from './heat-maps';
import { type Html, markup } from './html';
import { growthChart, intervalBar } from './report-charts';
import { REPORT_STYLE } from './report-style';

type Cell = Html | string | number;

/** One page that runs no script and fetches nothing. */
export function reportHtml(results: Results, heatMaps: HeatMaps[]): string {
  const { title, rules, notes, curveMinutes } = results;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>${title} – Waystead</title><style>${{ markup: REPORT_STYLE }}</style></head>
<body><h1>${title}</h1><p class="muted">${rules}</p>
${verdictSection(results)}
${notes.length > 0 && markup`<section><ul>${notes.map((note) => markup`<li>${note}</li>`)}</ul></section>`}
${groupingsOf(results).map((grouping) => standingsSection(grouping, curveMinutes))}
${heatMaps.filter(({ games }) => games > 0).map(heatSection)}
${stallSection(results)}
<details><summary>All ${counted(results.games.length, 'game')}</summary>${tableOf(
    ['Game', 'Map', 'Seed', 'Winner', 'Land by start'],
    results.games.map((game) => [game.game, game.map, game.seed, endingOf(game), landOf(game)]),
  )}</details>
<footer>Made by Waystead. At the time limit, most land wins. Each interval holds the true share 95% of the time, and the tick marks the share of equal players.</footer>
</body></html>
`.markup;
}

const tableOf = (headings: string[], rows: Cell[][]): Html =>
  markup`<table><thead><tr>${headings.map((text) => markup`<th scope="col">${text}</th>`)}</tr></thead>
<tbody>${rows.map((row) => markup`<tr>${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`)}</tbody></table>`;

function verdictSection({ verdict }: Results): Html | null {
  if (!verdict) return null;
  const rows = verdict.effects.map(({ name, mean, interval }) => [
    name,
    signedPercent(mean),
    rangeOf(interval, signedPercent),
  ]);
  return markup`<section class="verdict ${verdict.answer}"><p>${verdict.sentence}</p><p class="muted">${verdict.method}</p>
${rows.length > 0 && tableOf(['', 'Difference', 'Interval'], rows)}</section>`;
}

function standingsSection(grouping: Grouping, minutes: number[]): Html {
  const { name, standings } = grouping;
  const colors = colorsOf(grouping);
  const rows = standings.map((standing, index) => [
    markup`<span class="dot" style="background:${colors[index]}"></span>${standing.name}`,
    `${standing.wins} of ${standing.games}`,
    percent(standing.wins / standing.games),
    intervalBar(standing, colors[index]),
    rangeOf(standing.interval),
    percent(standing.landShare),
  ]);
  return markup`<section><h2>${name}</h2>${tableOf(['', 'Wins', 'Share', '', '95% interval', 'Land'], rows)}
<div class="figures">${MEASURES.map((measure) => growthChart(standings, colors, measure, minutes))}</div></section>`;
}

const heatSection = ({ name, land, fights, fightCount }: HeatMaps): Html =>
  markup`<section><h2>${name}</h2><div class="figures">
<figure><img src="${land}" alt="Land held on ${name}"><figcaption>Who holds the land at the end: the stronger the colour, the more often</figcaption></figure>
<figure><img src="${fights}" alt="Fights on ${name}"><figcaption>Where they fight: ${fightCount > 0 ? `${fightCount} attacks and captures` : 'nobody did'}</figcaption></figure>
</div></section>`;

function stallSection({ stalls }: Results): Html {
  const rows = stalls.map(({ map, slot, tribe, games, of, blockers }) => [
    `${map}, start ${slot}`,
    tribe,
    `in ${games.length} of ${of}`,
    numberRuns(games),
    markup`${blockers.map(({ text, count }) => markup`<div>${text} <span class="muted">(${count}×)</span></div>`)}`,
  ]);
  const body =
    rows.length > 0
      ? tableOf(['Where', 'Tribe', 'Stopped growing', 'Games', 'Its AI'], rows)
      : markup`<p class="muted">No player stopped growing.</p>`;
  return markup`<section><h2>Stalls</h2>${body}</section>`;
}
