/** The style sheet of a catalogue's pages, in the app's colours. */
export const CATALOGUE_STYLE = `
:root { color-scheme: light dark; --page: #f6f4ee; --band: #ebe7de; --card: #fffefb; --line: #d9d3c5; --text: #2b2924;
  --muted: #676155; --accent: #9a5510; --soft: #c67a2222; --on-accent: #fffaf0; }
@media (prefers-color-scheme: dark) {
  :root { --page: #222528; --band: #1a1c1e; --card: #2c3034; --line: #3c4147; --text: #e4e2dc;
    --muted: #a9aba7; --accent: #e5a752; --soft: #e5a75222; --on-accent: #241804; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
header { border-bottom: 1px solid var(--line); background: var(--band); }
header > div, main, footer { max-width: 1120px; margin: 0 auto; padding: 32px 24px; }
h1, h2, h3 { margin: 0; font-family: 'Iowan Old Style', 'Palatino Linotype', Palatino, Georgia, serif; font-weight: 600; line-height: 1.2; }
h1 { font-size: 38px; }
h2 { font-size: 21px; }
p { margin: 8px 0 0; }
a { color: var(--accent); }
small, .muted, footer, dt { color: var(--muted); }
code, pre { font: 13px ui-monospace, Consolas, monospace; }
code { padding: 1px 5px; border-radius: 4px; background: var(--soft); }
pre { overflow-x: auto; padding: 12px; border-radius: 8px; background: var(--band); }
pre code { padding: 0; background: none; }
footer { padding-top: 0; font-size: 13px; }
.cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(290px, 1fr)); gap: 24px; }
.card { overflow: hidden; border: 1px solid var(--line); border-radius: 14px; background: var(--card); color: inherit; text-decoration: none; }
a.card:hover, a.card:focus-visible { border-color: var(--accent); box-shadow: 0 8px 28px #0002; }
.card > div { padding: 16px 18px 18px; }
.picture { display: grid; place-content: center; width: 100%; aspect-ratio: 16 / 9; object-fit: cover;
  background: linear-gradient(150deg, hsl(var(--hue) 32% 56%), hsl(calc(var(--hue) + 35) 30% 34%));
  color: #fffd; font: 600 64px Georgia, serif; }
.chips { display: flex; flex-wrap: wrap; gap: 6px; margin: 12px 0 0; padding: 0; list-style: none; }
.chips li { padding: 1px 9px; border-radius: 12px; background: var(--soft); font-size: 12.5px; }
.mod { display: grid; grid-template-columns: minmax(0, 1fr) 360px; gap: 40px; align-items: start; }
@media (max-width: 800px) { .mod { grid-template-columns: minmax(0, 1fr); } }
.button { display: block; padding: 9px; border-radius: 8px; background: var(--accent); color: var(--on-accent);
  font-weight: 600; text-align: center; text-decoration: none; }
dl { margin: 4px 0 0; font-size: 14px; }
dt { margin-top: 12px; font-size: 12px; }
dd { margin: 0; }
article :is(h1, h2, h3) { margin: 28px 0 8px; }
article h1 { font-size: 26px; }
article > :first-child { margin-top: 0; }
blockquote { margin: 12px 0; padding-left: 14px; border-left: 3px solid var(--line); }
table { margin: 12px 0; border-collapse: collapse; }
th, td { padding: 5px 12px; border-bottom: 1px solid var(--line); text-align: left; }
`;
