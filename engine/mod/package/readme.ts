import MarkdownIt from 'markdown-it';

const { utils } = new MarkdownIt();

export const escapeHtml = (text: string): string => utils.escapeHtml(text);

const isWebAddress = (address: string): boolean => /^https?:\/\//i.test(address);

/**
 * A stranger's Markdown as HTML that fetches and runs nothing: raw HTML stays text, and a picture becomes its
 * description. A web link is followed only on a click, or with `showAddress` is no link at all.
 */
export function renderReadme(text: string, links: 'follow' | 'showAddress'): string {
  const markdown = new MarkdownIt({ html: false });
  const { rules } = markdown.renderer;
  // Links do not nest.
  let address = '';
  rules.image = (tokens, at) => `<em>${escapeHtml(tokens[at].content)}</em>`;
  rules.link_open = (tokens, at) => {
    const href = String(tokens[at].attrGet('href'));
    const isItsOwnText = tokens[at].markup === 'autolink';
    address = isWebAddress(href) && (links === 'follow' || !isItsOwnText) ? escapeHtml(href) : '';
    return address && links === 'follow' ? `<a href="${address}" rel="nofollow noopener noreferrer">` : '';
  };
  rules.link_close = () => address && (links === 'follow' ? '</a>' : ` <small>(${address})</small>`);
  return markdown.render(text);
}
