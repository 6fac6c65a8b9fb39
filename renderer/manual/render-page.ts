import { PAGES, PICTURES } from './book';
import { markdown, type Page, splitAddress } from './page';

const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;

// Links do not nest.
let linkEnd = '';

// Only the manual's own pages are links here. A source file or a web page cannot be shown, and stays text.
rules.link_open = (tokens, at) => {
  const address = String(tokens[at].attrGet('href'));
  const shown = escapeHtml(address);
  if (PAGES.has(splitAddress(address).path)) {
    linkEnd = '</a>';
    return `<a href="#${shown}" data-address="${shown}">`;
  }
  linkEnd = /^https?:/.test(address) && tokens[at].markup !== 'autolink' ? ` (${shown})` : '';
  return '';
};
rules.link_close = () => linkEnd;

rules.image = (tokens, at) => {
  const url = PICTURES.get(String(tokens[at].attrGet('src')));
  const description = escapeHtml(tokens[at].content);
  return url ? `<img src="${escapeHtml(url)}" alt="${description}">` : description;
};

// What scrolls sideways takes the focus, for those who scroll by keyboard.
rules.table_open = () => '<div class="wide" tabindex="0"><table>';
rules.table_close = () => '</table></div>';
rules.fence = (tokens, at) =>
  `<div class="code"><pre tabindex="0"><code>${escapeHtml(tokens[at].content)}</code></pre>` +
  '<button type="button" data-copy>Copy</button></div>';

export const renderPage = ({ tokens }: Page): string =>
  markdown.renderer.render(tokens, markdown.options, {});
