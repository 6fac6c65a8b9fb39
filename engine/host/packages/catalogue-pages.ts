import { hueOf } from '../../mod/package/presentation';
import { escapeHtml as text, renderReadme } from '../../mod/package/readme';
import { counted, formatSize } from '../../util/words';
import type { CatalogueFile, Listing } from './catalogue';
import { CATALOGUE_STYLE } from './catalogue-style';

export const GENERATOR_MARK = '<meta name="generator" content="Waystead">';

/** A second guard behind the escaping: the pages run nothing, and load only their own pictures. */
const POLICY =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

export const pageName = (id: string): string => `mod-${id}.html`;

const page = (title: string, header: string, main: string): string => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta http-equiv="x-dns-prefetch-control" content="off">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
${GENERATOR_MARK}
<title>${text(title)}</title>
<style>${CATALOGUE_STYLE}</style>
</head>
<body>
<header><div>${header}</div></header>
${main}
<footer>To install, open <b>Mod library</b> in Waystead, choose <b>Get mods</b> and paste this page’s address.
Or download a package and drop it on the window.</footer>
</body>
</html>
`;

function picture({ id, name, thumbnail }: Listing): string {
  if (thumbnail) return `<img class="picture" src="${text(thumbnail)}" alt="">`;
  return `<span class="picture" style="--hue: ${hueOf(id)}" aria-hidden="true">${text([...name][0])}</span>`;
}

const byline = ({ version, authors }: Listing): string =>
  text(authors?.length ? `${version} by ${authors.join(', ')}` : `Version ${version}`);

const chips = ({ holds, tags = [] }: Listing): string =>
  `<ul class="chips">${[...holds, ...tags.map((tag) => `#${tag}`)].map((chip) => `<li>${text(chip)}</li>`).join('')}</ul>`;

export function frontPage(name: string, listings: Listing[]): string {
  const cards = listings.map(
    (listing) => `<a class="card" href="${pageName(listing.id)}">${picture(listing)}<div>
<h2>${text(listing.name)}</h2><small>${byline(listing)}</small><p>${text(listing.description)}</p>${chips(listing)}
</div></a>`,
  );

  const header = `<h1>${text(name)}</h1><p class="muted">${counted(listings.length, 'mod')} for Waystead, the studio for road-and-carrier strategy games.</p>`;
  return page(name, header, `<main class="cards">\n${cards.join('\n')}\n</main>`);
}

export function modPage({ name, mods }: CatalogueFile, listing: Listing, readme: string): string {
  const link = ({ file }: Listing): string => `href="./${text(encodeURIComponent(file))}" download`;
  const { homepage, license } = listing;
  const facts: Record<string, string[]> = {
    Id: [`<code>${listing.id}</code>`],
    Licence: [text(license ?? 'Not stated')],
    Homepage: homepage
      ? [`<a href="${text(homepage)}" rel="nofollow noopener noreferrer">${text(homepage)}</a>`]
      : [],
    Needs: Object.entries(listing.dependencies).map(([id, range]) => {
      const isListed = mods.some((other) => other.id === id);
      return `${isListed ? `<a href="${pageName(id)}">${id}</a>` : id} <small>${text(range)}</small>`;
    }),
    'Other versions': mods
      .filter((other) => other.id === listing.id && other !== listing)
      .map(
        (other) => `<a ${link(other)}>${text(other.version)}</a> <small>${formatSize(other.size)}</small>`,
      ),
    'SHA-256': [`<small>${listing.sha256}</small>`],
  };
  const rows = Object.entries(facts)
    .filter(([, values]) => values.length > 0)
    .map(([term, values]) => `<dt>${term}</dt>${values.map((value) => `<dd>${value}</dd>`).join('')}`);
  const header = `<a href="index.html">← ${text(name)}</a><p></p><h1>${text(listing.name)}</h1>
<p class="muted">${byline(listing)}</p><p>${text(listing.description)}</p>${chips(listing)}`;
  const main = `<main class="mod">
<article>${readme ? renderReadme(readme, 'follow') : '<p class="muted">This mod has no readme.</p>'}</article>
<aside class="card">${picture(listing)}<div>
<a class="button" ${link(listing)}>Download ${text(listing.version)} (${formatSize(listing.size)})</a>
<dl>${rows.join('\n')}</dl>
</div></aside>
</main>`;
  return page(`${listing.name} · ${name}`, header, main);
}
