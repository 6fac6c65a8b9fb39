import Slugger from 'github-slugger';
import MarkdownIt, { type Token } from 'markdown-it';

/** What follows a heading, up to the next. */
export interface Section {
  anchor: string;
  heading: string;
  level: number;
  text: string;
  /** Where its links and pictures lead: a web address, or `PATH#ANCHOR` from the project's folder. */
  targets: string[];
}

export interface Page {
  /** From the project's folder, such as `docs/mods.md`. */
  path: string;
  title: string;
  sections: Section[];
  tokens: Token[];
}

export const markdown = new MarkdownIt({ html: false });

const ROOT = 'file:///';

function resolveTarget(from: string, target: string): string {
  const { href } = new URL(target, ROOT + from);
  return href.startsWith(ROOT) ? decodeURI(href.slice(ROOT.length)) : href;
}

export function splitAddress(address: string): { path: string; anchor: string } {
  const [path, anchor = ''] = address.split('#');
  return { path, anchor };
}

const plainText = ({ type, content, children }: Token): string =>
  type === 'softbreak' ? ' ' : (children?.map(plainText).join('') ?? content);

/** Gives headings the anchors that GitHub gives them, and resolves links and pictures. */
export function parsePage(path: string, source: string): Page {
  const tokens = markdown.parse(source, {});
  const slugger = new Slugger();
  const sections: Section[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.type === 'heading_open') {
      const heading = plainText(tokens[at + 1]);
      const anchor = slugger.slug(heading);
      token.attrSet('data-anchor', anchor);
      sections.push({ anchor, heading, level: Number(token.tag[1]), text: '', targets: [] });
    }
    const section = sections.at(-1);
    if (!section || !token.content || tokens[at - 1]?.type === 'heading_open') continue;
    section.text += `${plainText(token)} `;
    for (const child of token.children ?? []) {
      const attribute = child.type === 'image' ? 'src' : 'href';
      const target = child.attrGet(attribute);
      if (target === null) continue;
      const resolved = resolveTarget(path, String(target));
      child.attrSet(attribute, resolved);
      section.targets.push(resolved);
    }
  }
  return { path, title: sections[0]?.heading ?? path, sections, tokens };
}
