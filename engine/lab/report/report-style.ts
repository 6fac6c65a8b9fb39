export const REPORT_STYLE = `
:root { color-scheme: light dark; --page: #f6f4ee; --card: #fffefb; --line: #d9d3c5; --text: #2b2924;
  --muted: #676155; --accent: #9a5510; --good: #36702f; --bad: #b03528; }
@media (prefers-color-scheme: dark) { :root { --page: #1a1c1e; --card: #222528; --line: #35393e; --text: #e4e2dc;
  --muted: #a1a39f; --accent: #e5a752; --good: #8cc47c; --bad: #f08a7c; } }
* { box-sizing: border-box; }
body { max-width: 1040px; margin: 0 auto; padding: 40px 24px; background: var(--page); color: var(--text);
  font: 14px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font: 600 30px/1.2 'Iowan Old Style', 'Palatino Linotype', Georgia, serif; }
h2, summary { margin: 0 0 10px; font-size: 16px; font-weight: 600; }
summary { margin: 0; cursor: pointer; }
p, ul { margin: 6px 0; }
section, details { margin-top: 18px; padding: 18px 20px; border: 1px solid var(--line); border-radius: 10px;
  background: var(--card); }
.muted, th[scope=col], figcaption, footer { color: var(--muted); font-weight: 400; }
footer { margin-top: 18px; font-size: 12px; }
.verdict { border-left: 5px solid var(--accent); }
.verdict p:first-child { font-size: 18px; }
.fair, .better { border-left-color: var(--good); }
.unfair, .worse { border-left-color: var(--bad); }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; overflow-wrap: break-word; }
th, td { padding: 5px 14px 5px 0; border-bottom: 1px solid var(--line); text-align: left; font-weight: 400; }
tbody tr:last-child > * { border-bottom: 0; }
.dot { display: inline-block; width: 10px; height: 10px; margin-right: 8px; border-radius: 50%; }
/* White and black are players' colours too. */
.dot, polyline, .interval circle { filter: drop-shadow(0 0 .6px var(--text)); }
.interval { display: block; width: 240px; height: 16px; overflow: visible; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(210px, 1fr)); gap: 18px; margin-top: 16px; }
figure { margin: 0; }
figure svg { display: block; width: 100%; }
figure img { display: block; max-width: 100%; max-height: 480px; margin-bottom: 4px; border-radius: 6px; }
svg text { fill: var(--muted); font-size: 10px; }
.rule { stroke: var(--line); }
.even { stroke: var(--muted); }
`;
